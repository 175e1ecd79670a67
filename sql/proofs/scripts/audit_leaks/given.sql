-- y and x are formulas of the row's number, i.
CREATE TABLE examples(n, classifying, features, feature, is_number, y, x, leaks) AS VALUES
    -- A line needs ten rows. A lone feature must be on it exactly, and one of several to an R² of 0.9999.
    (10, false, 1, 1, true, 'i', '3 * i', true),
    (9, false, 1, 1, true, 'i', '3 * i', false),
    (20, false, 1, 1, true, 'i // 2 + 0.028 * (-1) ** i', 'i // 2', false),
    (20, false, 2, 1, true, 'i // 2 + 0.028 * (-1) ** i', 'i // 2', true),   -- R² is 8.25 / (8.25 + 0.028²)
    (20, false, 2, 1, true, 'i // 2 + 0.03 * (-1) ** i', 'i // 2', false),
    (20, false, 2, 1, true, 'i % 2', 'i % 2', false),                        -- any two points are on a line
    -- So is any curve that only rises or only falls, through 50 values.
    (50, false, 2, 1, true, 'i', '2 ** i', true),
    (50, false, 2, 1, true, '-i', '2 ** i', true),
    (49, false, 2, 1, true, 'i', '2 ** i', false),
    -- A category that fixes the target needs four rows a level, and a target that varies.
    (20, false, 2, 1, false, 'i % 5', 'i % 5', true),
    (19, false, 2, 1, false, 'i % 5', 'i % 5', false),
    (20, false, 2, 1, false, '7', 'i % 5', false),
    -- Three rows of 40 set apart weigh 3 ln(40 / 3) + 3 = 10.77, against 10.69 for feature 2 and 11.10 for feature 3.
    (40, true, 3, 2, true, 'i < 3', 'i', true),
    (40, true, 3, 3, true, 'i < 3', 'i', false),
    (40, true, 3, 2, true, 'i >= 3', 'i', true),
    (40, true, 3, 3, true, 'i >= 3', 'i', false),
    -- A class in the middle of a number is not set apart, unless the number has few values.
    (40, true, 1, 1, true, 'i BETWEEN 12 AND 27', 'i', false),
    (40, true, 1, 1, true, 'i BETWEEN 12 AND 27', 'i // 4', true),
    (39, true, 1, 1, true, 'i BETWEEN 12 AND 27', 'i // 4', false);
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = (SELECT classifying FROM example);
SET VARIABLE rows_sql = (
    SELECT format('SELECT i AS id, ({})::DOUBLE AS y, {} AS feature, ({})::DOUBLE AS x FROM range({}) AS rows(i)',
                  y, feature, x, n)
    FROM example
);
CREATE TABLE audited AS FROM query($rows_sql);
CREATE TABLE task AS SELECT 'y' AS target;
CREATE TABLE features AS
SELECT feature, is_number, 'x' AS name, 1 AS position FROM example
UNION ALL
SELECT unnest(range(4, 3 + features)), true, 'empty', 2 FROM example;
