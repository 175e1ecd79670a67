-- Reads cells and quotas.
-- Adds to cell_blocks: for each cell, the block in which it begins and the keys at which later blocks do.

CREATE OR REPLACE TABLE cuts AS
SELECT round, stratum, cell, first_rank - before AS rank
FROM quotas ASOF JOIN (SELECT *, before AS first_rank FROM cells) USING (round, stratum, first_rank);

CREATE OR REPLACE TABLE keys_near_cuts AS SELECT cell, key FROM query($keyed_sql) SEMI JOIN cuts USING (cell);

INSERT INTO cell_blocks
WITH ranked AS (SELECT *, row_number() OVER (PARTITION BY cell ORDER BY key) - 1 AS rank FROM keys_near_cuts),
cut_keys AS (
    SELECT cell, list(coalesce(key, 4294967296) ORDER BY rank) AS keys
    FROM cuts LEFT JOIN ranked USING (cell, rank) GROUP BY cell
)
SELECT round, cell,
       coalesce(sum(len(keys)) OVER (PARTITION BY round, stratum ORDER BY cell
                                     ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0),
       coalesce(keys[1], 4294967296), nullif(keys[2:], [])
FROM cells LEFT JOIN cut_keys USING (cell);

SET VARIABLE by_quota_sql = format(
    'SELECT block + (key >= cut)::INTEGER {} AS block, member.* EXCLUDE (key, cell {})
     FROM ({}) AS member JOIN cell_blocks USING (cell)',
    if(EXISTS (FROM cell_blocks WHERE more_cuts IS NOT NULL),
       '+ CASE WHEN more_cuts IS NULL THEN 0 ELSE len([c FOR c IN more_cuts IF key >= c])::INTEGER END', ''),
    if($group IS NULL, ', round, population', ''), $keyed_sql);

SET VARIABLE placements = $placements || if($group IS NULL, [$by_quota_sql], []);
