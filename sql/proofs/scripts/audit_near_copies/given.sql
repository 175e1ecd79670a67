-- The first of a row's values is its target. In the first table, 2 * 3 pairs differ only in the last feature, and 2 by
-- one step of the target. As classes, 5 pairs differ only in the target. A column of over 30 values has no near misses.
CREATE TABLE examples AS
WITH few AS (SELECT [[1, 0, 0], [1, 0, 0], [1, 0, 1], [1, 0, 1], [1, 0, 1], [2, 0, 0], [4, 1, 0], [5, 0, 0]] AS rows),
samples(rows, classifying, n, near_misses) AS (
    SELECT rows, unnest([false, true, false]), unnest([8, 8, 24]), unnest([8, 11, 72]) FROM few
    UNION ALL
    SELECT [[0, i] FOR i IN range(count)], false, count, if(count = 30, 435, 2) FROM unnest([30, 31]) AS each(count)
)
SELECT *, 2 * near_misses + extra AS pairs, extra = 1 OR n = 31 AS are_copies FROM samples, range(2) AS each(extra)
ORDER BY ALL;
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = (SELECT classifying FROM example);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE copied AS SELECT unnest([3] || repeat([2], pairs - 3)) AS n FROM example;
CREATE TABLE sampled_cells AS
SELECT id, generate_subscripts(row, 1) - 1 AS place, unnest(row) AS value
FROM (SELECT generate_subscripts(rows, 1) AS id, unnest(rows) AS row FROM example);
