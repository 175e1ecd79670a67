-- loo by leverage. Reads refitted, the rows for which that shortcut is not exact; adds listed and spans.
-- Each of those rows is a block and a split. All other rows are block 0.

CREATE OR REPLACE VIEW leverage_rounds AS FROM rounds WHERE kind = 'loo' AND population = 0;
CREATE OR REPLACE VIEW row_splits AS SELECT id, (row_number() OVER (ORDER BY id) - 1)::INTEGER AS split FROM cases;

CREATE OR REPLACE TABLE refitted_blocks AS
SELECT id, split, row_number() OVER (ORDER BY id) AS block, count(*) OVER () + 1 AS blocks
FROM refitted JOIN row_splits USING (id);

INSERT INTO listed
SELECT round, id, coalesce(block, 0), 1
FROM cases LEFT JOIN refitted_blocks USING (id), leverage_rounds WHERE EXISTS (FROM refitted);

INSERT INTO spans
SELECT round, split, unnest(all_but(block, blocks), max_depth := 2) FROM refitted_blocks, leverage_rounds;
