-- Each interval would run from -2 to 3.
CREATE TABLE examples(headline, basis, sign, time, classifying, ends) AS VALUES
    ('mae', 'mean', 1, 'day', false, [0, 3]), ('r2', 'sum', -1, NULL, false, [-2, 1]), ('f1', 'tallies', -1, 'day', true, [0, 1]),
    ('gain', 'own', -1, NULL, true, [-2, 3]);
CREATE TABLE example AS FROM this_example();

SET VARIABLE headline = (SELECT headline FROM example);
SET VARIABLE judge = (SELECT {basis: basis, sign: sign} FROM example);
SET VARIABLE time = (SELECT time FROM example);
SET VARIABLE classifying = (SELECT classifying FROM example);
SET VARIABLE plain_metric = 'rmse';
CREATE MACRO score_of(loss) AS loss;
CREATE TABLE scored_fits AS
SELECT 1 AS fit, 's' AS scheme, 'm' AS model, 0 AS scheme_no, 0 AS model_no, 0 AS split, 9 AS n_train, 9 AS n_test;
CREATE TABLE split_scores AS SELECT fit, scheme, model, 1 AS rmse FROM scored_fits;
CREATE TABLE scope_scores AS SELECT 1 AS scope, 1 AS rmse;
CREATE TABLE headlines AS
SELECT *, 1 AS pool, 1 AS splits, 1 AS pooled_loss, 1 AS plain_baseline, 1 AS plain_train, 1 AS baseline_loss, 1 AS train_loss,
       1 AS previous_loss
FROM scored_fits;
CREATE TABLE intervals AS SELECT scheme, model, -2 AS best_loss, 3 AS worst_loss, 't' AS interval_method FROM scored_fits;
