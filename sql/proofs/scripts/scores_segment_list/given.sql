-- The column is a formula of the row's number, i.
CREATE TABLE examples(n, type, value, segments, sizes) AS VALUES
    (20, 'DOUBLE', 'i / 2', ['up to 1.5', 'over 1.5, up to 3.5', 'over 3.5, up to 5.5', 'over 5.5, up to 7.5', 'over 7.5'],
     [4, 4, 4, 4, 4]),
    (12, 'BIGINT', 'nullif(i, 11)', ['up to 2', 'over 2, up to 4', 'over 4, up to 6', 'over 6, up to 8', 'over 8', '(missing)'],
     [3, 2, 2, 2, 2, 1]),
    (10, 'BIGINT', 'i + 1', ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'], repeat([1], 10)),
    (100, 'BIGINT', 'least(i, 10)', ['up to 0', 'over 0'], [1, 99]),
    (15, 'DATE', 'DATE ''2024-01-01'' + i::INTEGER', [
        'up to 2024-01-03', 'over 2024-01-03, up to 2024-01-06', 'over 2024-01-06, up to 2024-01-09',
        'over 2024-01-09, up to 2024-01-12', 'over 2024-01-12'], [3, 3, 3, 3, 3]);
CREATE TABLE example AS FROM this_example();

SET VARIABLE rows_sql = (SELECT format('SELECT i AS id, {} AS v1 FROM range({}) AS rows(i)', value, n) FROM example);
CREATE TABLE carried AS FROM query($rows_sql);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE carried_columns AS SELECT 0 AS place, 1 AS position, 'x' AS name, true AS is_by;
CREATE TABLE declared AS
SELECT 1 AS position, type, if(type = 'DATE', 'date', 'number') AS kind, false AS categorical FROM example;
