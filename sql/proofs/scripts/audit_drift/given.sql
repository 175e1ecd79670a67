-- Two folds of 50 rows lie d either side of 10. Their statistic is 200 d² / 1960 * 98, against 12.66.
CREATE TABLE examples(n_test, d, told) AS VALUES (50, 1.13, 'runs from 8.87 to 11.13'), (50, 1.12, NULL), (1, 99, NULL);
CREATE TABLE example AS FROM this_example();

CREATE TABLE rounds AS SELECT 1 AS round, 'kfold' AS kind, '{"shuffle": false}'::JSON AS settings;
CREATE TABLE fit_sums AS
SELECT 1 AS round, 's' AS scheme, 0 AS model_no, n_test, 100 AS test_weight, 10 + unnest([-d, d])::DOUBLE AS test_mean, 980 AS spread
FROM example;
