CREATE TABLE examples(max_splits, due) AS VALUES (15, []), (14, ['lpo makes 15 splits, and the limit is 14']);
SET VARIABLE due = (SELECT due FROM this_example());
SET VARIABLE max_splits = (SELECT max_splits FROM this_example());
SET VARIABLE by_leverage = false;

-- Two training sets, which have 5 choose 3 and 5 choose 4 inner splits.
CREATE TABLE new_rounds AS
SELECT p AS round, p AS population, 'lpo' AS scheme, 'lpo' AS kind, 5 AS n, {p: p}::JSON AS settings
FROM range(3, 5) AS each(p);
CREATE TABLE units AS SELECT population, unit, unit AS slot FROM new_rounds, range(5) AS each(unit);
CREATE TABLE unit_rows AS SELECT population, unit, unit AS id, 1 AS times FROM units;
CREATE TABLE listed (round INTEGER, id BIGINT, block INTEGER, times INTEGER);
CREATE TABLE spans (round INTEGER, split INTEGER, role VARCHAR, first_block INTEGER, last_block INTEGER);
