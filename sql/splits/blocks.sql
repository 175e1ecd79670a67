-- Reads new_rounds and spans.
-- Numbers the splits and blocks across rounds: adds to split_list, split_spans and round_blocks.

DELETE FROM spans WHERE first_block > last_block;

INSERT INTO split_list
SELECT (SELECT count(*) FROM split_list) + row_number() OVER (ORDER BY scheme_no, scheme, population, split), *
FROM (
    SELECT DISTINCT round, population, scheme_no, scheme, split,
           CASE WHEN kind = 'whole' THEN 'whole' WHEN population = 0 THEN 'outer' ELSE 'inner' END
    FROM new_rounds JOIN spans USING (round)
);

SELECT refuse(format('this run has {:,} splits, and the limit is {:,}. Ask for fewer.', count(*), $max_splits))
FROM split_list HAVING count(*) > $max_splits;

INSERT INTO round_blocks
SELECT round, population,
       (SELECT coalesce(max(last_block) + 1, 0) FROM split_spans) + sum(blocks) OVER (ORDER BY round) - blocks
FROM (
    SELECT round, population, coalesce(max(last_block) + 1, 0) AS blocks
    FROM new_rounds LEFT JOIN spans USING (round) GROUP BY round, population
);

UPDATE cell_blocks SET block = block + first_block
FROM round_blocks WHERE round_blocks.round = cell_blocks.round AND round_blocks.round IN (SELECT round FROM spans);

INSERT INTO split_spans
SELECT split_key, role, start + spans.first_block, start + last_block
FROM spans JOIN split_list USING (round, split)
JOIN (SELECT round, first_block AS start FROM round_blocks) USING (round);

DELETE FROM spans;

-- placed holds each case once for every round, with its block and how many times it counts.
-- The filter passes every row. It makes DuckDB expect few, and so hash the narrow list and not the wide cases.
SET VARIABLE placed_sql = (
    SELECT array_to_string($placements || if(count(*) = 0 AND $placements <> [], [], [format(
        'SELECT first_block + block AS block, times, case_rows.*
         FROM case_rows JOIN (FROM listed WHERE {}) USING (id) JOIN round_blocks USING (round)',
        if(count(*) <= 4 * (SELECT n FROM task), 'NOT isnan(times)', 'true'))]), ' UNION ALL ')
    FROM listed
);
