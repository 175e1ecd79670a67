CREATE TABLE placed AS SELECT id, 0 AS block, 0 AS y, 1 AS w, 1 AS times FROM range(20_000) AS rows(id);
CREATE TABLE split_list AS SELECT 1 AS split_key, 'outer' AS purpose, 0 AS split;
CREATE TABLE split_sizes AS SELECT 1 AS split_key, 20_000 AS train_rows;
CREATE MACRO blocks_of(spans) AS TABLE SELECT 1 AS split_key, 'train' AS role, 0 AS block;

CREATE TABLE new_fits(fit, model_no, kind, features) AS VALUES (1, 0, 'sql', [1]), (2, 0, 'estimator', [1]);
CREATE TABLE models AS SELECT 0 AS model_no, [1, 2, 3, 4] AS positions;
CREATE TABLE features(position, feature) AS VALUES (1, 1), (2, 2);
CREATE TABLE offered_columns AS
SELECT *, 'text' AS kind, false AS is_number, left_out = 'unencoded' AS is_raw_input
FROM (VALUES (1, 'kept', NULL), (2, 'not selected', NULL), (3, 'raw', 'unencoded'), (4, 'day', 'date'))
    AS each(position, name, left_out);
