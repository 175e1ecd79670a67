CREATE TABLE examples(headline, train_loss) AS VALUES ('rmse', 0.25), ('accuracy', -0.75), ('mae', 9);
CREATE TABLE example AS FROM this_example();

SET VARIABLE headline = (SELECT headline FROM example);
CREATE TABLE fit_list AS SELECT 1 AS fit, 0 AS model_no, 1 AS split_key, 'outer' AS purpose;
CREATE TABLE split_list AS SELECT 1 AS split_key, 'outer' AS purpose, 1 AS round, 0 AS scheme_no, 's' AS scheme, 0 AS split;
CREATE TABLE split_sizes AS
SELECT 1 AS split_key, 9 AS n_train, 1 AS n_test, 1 AS test_weight, 0 AS test_mean, 0 AS test_fingerprint;
CREATE TABLE models AS SELECT 0 AS model_no, 'm' AS model;
CREATE TABLE split_terms(split_key, term, centre, mean, train_weight) AS VALUES (1, 0, 5, 0.5, 9), (1, 1, 70, 0, 9);
CREATE TABLE training_losses AS SELECT 1 AS fit, 0.25 AS training_loss;
CREATE TABLE training_headlines AS SELECT 1 AS fit, 9 AS loss;
