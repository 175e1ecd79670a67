-- There is a part for each five rows of the smallest class, a tenth here, but at least 4 and at most 20.
CREATE TABLE examples(n, parts, t, score, splits, reach_before) AS VALUES
    (100, 4, 3.182446305284263, 'avg', 2, 0),   -- SciPy's t
    (350, 7, 2.4469118511449692, 'avg', 2, 0),
    (350, 7, 2.4469118511449692, 'sum', 2, 0),
    (350, 7, 2.4469118511449692, 'avg', 2, 99),
    (350, 7, 0, 'avg', 1, 0),
    (2000, 20, 2.093024054408263, 'avg', 2, 0);
CREATE TABLE example AS FROM this_example();

SET VARIABLE judge = NULL;
SET VARIABLE "group" = NULL;
SET VARIABLE weight = NULL;
CREATE MACRO loss_of(score) AS score;
CREATE TABLE classes AS SELECT unnest([0, 2, 18]) AS n;
CREATE TABLE held_out AS
SELECT 1 AS fit, id, 1 AS w, id / 7 AS y, 0 AS prediction, NULL AS p, NULL AS s FROM example, range(n) AS rows(id);
CREATE TABLE pools AS SELECT 1 AS fit, -3 AS pool, 's' AS scheme;
SET VARIABLE aggregate = (SELECT score FROM example);
CREATE MACRO scoring_sql(judge, rows) AS
    format('SELECT scope, count(*) AS weight, {}(y) AS score FROM ({}) GROUP BY scope', getvariable('aggregate'), rows);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE rounds AS SELECT 's' AS scheme, 'kfold' AS kind;
CREATE TABLE headlines AS
SELECT -3 AS pool, 's' AS scheme, 'm' AS model, (n - 1) / 14 * if(score = 'sum', n, 1) AS pooled_loss, 3 * n AS n_test, splits
FROM example;
CREATE TABLE intervals AS
SELECT scheme, model, pooled_loss - reach_before AS best_loss, pooled_loss + reach_before AS worst_loss FROM headlines, example;
