-- The id and the target are formulas of the row's number, i.
CREATE TABLE examples(n, id, y, names_people, named_like_id, told) AS VALUES
    (10, 'i // 2', 'i', true, true, 'who repeats (2 rows a value)%add --group who.'),
    (8, 'i // 2', 'i', true, true, NULL),
    (20, 'i // 2', 'i', true, false, 'who repeats'),
    (18, 'i // 2', 'i', true, false, NULL),
    (10, 'least(i, 8)', 'i', true, true, '(1.11 rows a value)'),
    (11, 'least(i, 9)', 'i', true, true, NULL),
    (10, 'i // 2 + 0.5', 'i', true, true, NULL),
    -- Twenty ids of five rows explain d² / (d² + 2) of the target. A hundred times that is held against 49.66.
    (100, 'i // 5', '9 + i % 5 + 1.41 * (-1) ** (i // 5)', false, true, '(5 rows a value)'),
    (100, 'i // 5', '9 + i % 5 + 1.40 * (-1) ** (i // 5)', false, true, NULL),
    (95, 'i // 5', 'i', false, true, NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE y_sql = 'target';
SET VARIABLE followed_hashes = 65536;
SET VARIABLE rows_sql = (SELECT format('SELECT {} AS v1, {} AS target FROM range({}) AS rows(i)', id, y, n) FROM example);
CREATE TABLE usable AS FROM query($rows_sql);
CREATE TABLE rounds (kind VARCHAR, settings JSON);
CREATE TABLE declared AS
SELECT 1 AS position, 'who' AS name, true AS may_group, 'number' AS kind, names_people, named_like_id FROM example;
