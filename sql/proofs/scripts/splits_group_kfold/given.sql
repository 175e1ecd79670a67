-- The first stratum fills the folds with 5 and 4 rows. The second has a bin of one group of 3, and one of two groups of 2.
CREATE TABLE units AS
SELECT 0 AS population, * FROM (VALUES (1::BIGINT, 0, 5), (2, 0, 4), (3, 1, 3), (4, 1, 2), (5, 1, 2)) AS each(unit, stratum, size);
CREATE TABLE unit_rows AS SELECT population, unit, unit AS id, 1 AS times FROM units;
CREATE TABLE new_rounds AS
SELECT 1 AS round, 0 AS population, 's' AS scheme, 'kfold' AS kind, '{"shuffle": false}'::JSON AS settings,
       1::BIGINT AS stride, 1::BIGINT AS salt;
CREATE TABLE folds AS SELECT 1 AS round, range AS fold FROM range(2);
CREATE TABLE listed (round INTEGER, id BIGINT, block INTEGER, times INTEGER);
