-- There is a part for each five rows of the smallest class, a tenth here, but at least 4 and at most 20.
CREATE TABLE examples(n, parts, t) AS VALUES
    (100, 4, 3.182446305284263), (350, 7, 2.4469118511449692), (2000, 20, 2.093024054408263);   -- SciPy's t
CREATE TABLE example AS FROM this_example();

SET VARIABLE judge = NULL;
SET VARIABLE "group" = NULL;
SET VARIABLE weight = NULL;
CREATE MACRO loss_of(score) AS score;
CREATE TABLE classes AS SELECT unnest([0, 2, 18]) AS n;
CREATE TABLE held_out AS
SELECT 1 AS fit, id, 1 AS w, id / 7 AS y, 0 AS prediction, NULL AS p, NULL AS s FROM example, range(n) AS rows(id);
CREATE TABLE pools AS SELECT 1 AS fit, -3 AS pool, 's' AS scheme;
SET VARIABLE time = NULL;
CREATE MACRO scoring_sql(judge, rows) AS format('SELECT scope, count(*) AS score FROM ({}) GROUP BY scope', rows);
CREATE TABLE headlines AS SELECT -3 AS pool, 's' AS scheme, 'm' AS model, 0 AS model_no, n AS n_test FROM example;
CREATE TABLE uncertainty AS SELECT 's' AS scheme, 'row' AS cut_by, 0 AS all_count, 0 AS df, 0::DOUBLE AS t, 0::DOUBLE AS inflation;
CREATE VIEW pieces AS SELECT 's' AS scheme, 'm' AS model, 0 AS piece, 1 AS weight, 9 AS loss;
