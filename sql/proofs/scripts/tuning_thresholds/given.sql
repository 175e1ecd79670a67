-- One hit and one miss. Any threshold above the miss's chance, up to the hit's, is right on both.
CREATE TABLE examples(miss, hit, given, basis, chosen) AS VALUES
    (0.1, 0.9, '"auto"', 'mean', 0.5), (0.605, 0.9, '"auto"', 'mean', 0.61), (0, 0.00015, '"auto"', 'mean', 0.0001),
    (0.1, 0.25, '"auto"', 'own', 0.25), (0.1, 0.3, '[0.05, 0.3, 0.4]', 'mean', 0.3);
CREATE TABLE example AS FROM this_example();

SET VARIABLE positive_class = 1;
SET VARIABLE headline = 'errors';
CREATE TABLE metrics AS SELECT 'errors' AS metric, basis, 1 AS sign, true AS needs_decision FROM example;
SET VARIABLE judge = (SELECT metrics FROM metrics);
-- A metric of one's own may read any column of the rows, so it must not get tallies, which have no p.
CREATE MACRO scoring_sql(judge, rows) AS format(
    'SELECT scope, sum(w * (y <> prediction)::INTEGER {})::DOUBLE AS score FROM ({}) GROUP BY scope',
    if(judge.basis = 'own', '* len(p)', ''), rows);
CREATE TABLE models AS SELECT 0 AS model_no, true AS decides;
CREATE TABLE new_fits AS SELECT 1 AS fit, 0 AS model_no, 1 AS candidate, json_object('threshold', given::JSON) AS settings FROM example;
CREATE TABLE trials AS FROM new_fits;
CREATE TABLE fit_list AS FROM new_fits;
CREATE TABLE predictions AS
SELECT 1 AS fit, y AS id, 1::DOUBLE AS w, y, [1 - chance, chance] AS p, NULL::DOUBLE[] AS s
FROM (SELECT unnest([0, 1]) AS y, unnest([miss, hit])::DOUBLE AS chance FROM example);
