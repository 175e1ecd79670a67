-- Reads sampled_cells. Empties copied if near misses are about as common as copies.
--
-- Columns that depend on each other match more often than independent ones. Chance then also makes rows that differ
-- in one column of few values, or by one step of the target. Copying does not.

DELETE FROM copied
USING (
    -- DuckDB joins two hashes by xor, so without the second hash, equal values in two places would cancel.
    WITH marked AS (SELECT *, hash(hash(place, value)) AS mark FROM sampled_cells),
    wholes AS (SELECT id, bit_xor(mark) AS whole FROM marked GROUP BY id),
    cells AS (SELECT place, value, xor(whole, mark) AS rest FROM marked JOIN wholes USING (id)),
    plain_places AS (
        SELECT place FROM sampled_cells WHERE place > 0 OR $classifying GROUP BY place HAVING count(DISTINCT value) <= 30
    ),
    targets AS (
        SELECT rest, dense_rank() OVER (ORDER BY value) AS step, count(*) AS n FROM cells
        WHERE place = 0 AND NOT $classifying GROUP BY rest, value
    ),
    -- The pairs that agree outside a place, less those that agree there too.
    misses AS (
        SELECT pow(count(*), 2) / 2 AS pairs FROM cells SEMI JOIN plain_places USING (place) GROUP BY place, rest
        UNION ALL
        SELECT -pow(count(*), 2) / 2 * (SELECT count(*) FROM plain_places) FROM wholes GROUP BY whole
        UNION ALL
        SELECT own.n * next.n FROM targets AS own JOIN targets AS next USING (rest) WHERE next.step = own.step + 1
    )
    SELECT (SELECT sum(pairs) FROM misses) * pow(n / (SELECT count(*) FROM wholes), 2) AS near_misses,
           (SELECT sum(n * (n - 1) / 2) FROM copied) AS pairs
    FROM task
)
WHERE near_misses >= pairs / 2;
