-- --learning-curve. Reads the outer splits, curve_shares and slices.
-- Adds copies of each that test the same rows and train on a share of the others, with tuning and all.
-- A copy's blocks are the outer blocks, once for each slice.

SET VARIABLE outer_blocks = (SELECT max(last_block) + 1 FROM split_spans);
SET VARIABLE curve_round = (SELECT count(*) + 1 FROM rounds);
INSERT INTO rounds BY NAME SELECT $curve_round AS round, 'curve' AS kind, '{}' AS settings, 0 AS population;
INSERT INTO round_blocks VALUES ($curve_round, 0, $outer_blocks);

CREATE OR REPLACE TABLE smaller_splits AS
SELECT ((SELECT count(*) FROM split_list) + row_number() OVER (ORDER BY split_key, slices))::INTEGER AS split_key,
       split_key AS original, scheme_no, scheme, split, slices, share
FROM split_list, curve_shares WHERE purpose = 'outer';

INSERT INTO split_list SELECT split_key, $curve_round, 0, scheme_no, scheme, split, 'curve' FROM smaller_splits;

INSERT INTO split_spans
SELECT smaller_splits.split_key, role, first_block + (slice + 1) * $outer_blocks,
       last_block + (slice + 1) * $outer_blocks
FROM split_spans JOIN smaller_splits ON original = split_spans.split_key, range(len($shares) + 1) AS each(slice)
WHERE role = 'test' OR slice < slices;

SET VARIABLE sliced_sql = format(
    'SELECT placed.* REPLACE (block + (slice + 1) * {0} AS block) FROM ({1}) AS placed JOIN slices USING (id)
     WHERE placed.block < {0} AND block + (slice + 1) * {0} <= {2}', $outer_blocks, $placed_sql,
     (SELECT max(last_block) FROM split_spans));
SET VARIABLE placed_sql = $placed_sql || ' UNION ALL ' || $sliced_sql;
SET VARIABLE placements = $placements || [$sliced_sql];
