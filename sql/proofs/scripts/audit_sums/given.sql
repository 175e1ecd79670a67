-- a, b, c and the noise e are waves of one size. b and c are missing in the first rows.
CREATE TABLE examples(n, y, b_gaps, c_gaps, told) AS VALUES
    (60, 'a + b', 0, 0, 'y is a + b, so'),
    (60, 'c - a + 7', 0, 0, 'y is c - a, so'),
    (60, '2 * a + 0.5 * b', 0, 0, 'y is 2 × a + 0.5 × b, so'),
    (60, 'a', 0, 0, NULL),
    (60, 'a + b + 1e-6 * c', 0, 0, 'y is a + b, so'),
    (60, 'a + b + 1e-3 * c', 0, 0, 'y is a + b + 0.001 × c, so'),
    -- A plain sum may leave 1e-4 of the variance, and any other 1e-6.
    (60, '1.015 * a + b + 0.01 * e', 0, 0, 'y is a + b, so'),
    (60, '1.025 * a + b + 0.01 * e', 0, 0, NULL),
    (60, 'a + b + 0.02 * e', 0, 0, NULL),
    (60, '2 * a + b + 0.001 * e', 0, 0, 'y is 2 × a + b, so'),
    (60, '2 * a + b + 0.004 * e', 0, 0, NULL),
    -- Gaps may take half the rows, and each number needs three whole ones.
    (60, 'a + b + c', 10, 20, 'y is a + b + c, so'),
    (60, 'a + b + c', 10, 21, NULL),
    (6, 'a + b', 0, 6, 'y is a + b, so'),
    (5, 'a + b', 0, 5, NULL),
    (8, 'a + b', 3, 8, NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = false;
CREATE TABLE task AS SELECT 'y' AS target;
CREATE TABLE features AS
SELECT unnest([1, 2, 3]) AS feature, feature AS position, unnest(['a', 'b', 'c']) AS name, true AS is_number;
CREATE TABLE waves AS
SELECT id, 50 + 9 * sin(id) AS a, 9 * sin(2.3 * id) - 20 AS b, 9 * sin(0.4 * id) AS c, 9 * sin(1.7 * id) AS e, b_gaps, c_gaps
FROM example, range(n) AS rows(id);
SET VARIABLE rows_sql = (SELECT format('SELECT *, {} AS y FROM waves', y) FROM example);
CREATE TABLE audited AS
SELECT id, y, unnest([1, 2, 3]) AS feature, unnest([a, if(id < b_gaps, NULL, b), if(id < c_gaps, NULL, c)]) AS x
FROM query($rows_sql);
