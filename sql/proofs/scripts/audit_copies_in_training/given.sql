-- Row i is (i mod a, i mod b). Chance gives p equal pairs, and up to 1.5 p + 2 sqrt(p) + 1 are let pass.
CREATE TABLE examples(n, a, b, are_copies) AS VALUES
    (22, 2, 6, true),      -- 30 pairs against 29.99
    (17, 2, 4, false),     -- 28 against 28.02
    (47, 4, 6, false),     -- 69, where x1 alone would match in 98
    (100, 10, 10, true),   -- 90 rows repeat another
    (101, 10, 10, false);  -- over 90% do, so these are a table of counts
CREATE TABLE example AS FROM this_example();

CREATE TABLE compared_rows AS SELECT i AS id, i % a AS y, [i % b] AS xs FROM example, range(n) AS rows(i);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE features AS SELECT 1 AS feature;

-- Leave-one-out by leverage, in which every copy has its twin in training.
SET VARIABLE by_leverage = true;
CREATE TABLE schemes AS SELECT 'loo' AS scheme, 'loo' AS kind;
CREATE TABLE headlines AS SELECT 0 AS scheme_no, 'loo' AS scheme, 0 AS model_no, n AS n_test FROM example;
CREATE TABLE placed (id BIGINT, block INTEGER);
CREATE TABLE rounds (round INTEGER, scheme VARCHAR, kind VARCHAR);
CREATE TABLE split_list (split_key INTEGER, round INTEGER, scheme VARCHAR, purpose VARCHAR);
CREATE TABLE split_spans (split_key INTEGER, role VARCHAR, first_block INTEGER, last_block INTEGER);
CREATE MACRO blocks_of(spans, role) AS TABLE SELECT 0 AS split_key, 0 AS block WHERE false;
