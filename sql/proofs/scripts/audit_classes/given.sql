-- Each of three folds has `own` rows of one class, of 30 in all. Pearson's statistic is 16.2 or 28.8, against 21.3.
CREATE TABLE examples(own, classes, lacking, told) AS VALUES
    (16, 3, 0, NULL),
    (18, 3, 0, 'mixes of classes differ'),
    (10, 3, 1, 's: class c0 has no training rows in splits 0, 1, 2, which'),
    (10, 6, 5, 'class c3 has no training rows in splits 0, 1, 2 and 1 more, which');
CREATE TABLE example AS FROM this_example();

SET VARIABLE class_count = (SELECT classes FROM example);
CREATE TABLE rounds AS SELECT 1 AS round, 'kfold' AS kind, '{"shuffle": false}'::JSON AS settings;
CREATE TABLE classes AS SELECT class, 'c' || class AS label FROM range($class_count) AS each(class);
CREATE TABLE split_list AS
SELECT 0 AS scheme_no, 's' AS scheme, 'outer' AS purpose, range AS split, range AS split_key FROM range(3);
CREATE TABLE split_classes AS SELECT split_key, class FROM split_list, classes, example WHERE class >= lacking;
CREATE TABLE scored_fits AS SELECT *, split AS fit, 1 AS round, 0 AS model_no, 'm' AS model, 30 AS n_test FROM split_list;
CREATE TABLE tallies AS
SELECT fit, y, unnest([1, if(y = fit, own, (30 - own) // 2) - 1]) AS n FROM scored_fits, example, range(3) AS each(y);
CREATE TABLE models AS SELECT 'm' AS model, 'logistic' AS kind;
CREATE TABLE per_class (scheme VARCHAR, model VARCHAR, class VARCHAR, precision DOUBLE);
CREATE TABLE class_scores (scope INTEGER, support DOUBLE);
CREATE TABLE ranking_scores (scope INTEGER);
