CREATE TABLE examples(headline, kind, time, classifying, draws, shown) AS VALUES
    ('rmse', 'linear', NULL, false, false, 'rmse interval train baseline auc own gamma'),
    ('rmse', 'linear', 'day', false, true, 'rmse interval train baseline previous auc own gamma .632+'),
    ('own', 'given', 'day', true, true, 'own interval baseline rmse auc gamma .632+ rmse');
CREATE TABLE example AS FROM this_example();

SET VARIABLE headline = (SELECT headline FROM example);
SET VARIABLE time = (SELECT time FROM example);
SET VARIABLE classifying = (SELECT classifying FROM example);
SET VARIABLE plain_metric = 'rmse';
CREATE MACRO score_of(loss) AS loss;
CREATE TABLE models AS SELECT kind FROM example;
CREATE TABLE classic_bootstraps AS FROM example WHERE draws;
CREATE TABLE metrics(place, metric, basis, power) AS VALUES
    (1, 'rmse', 'root', NULL), (2, 'mse', 'mean', NULL), (3, 'auc', 'ranks', NULL), (4, 'own', 'own', NULL), (5, 'gamma', 'mean', 2);
CREATE TABLE headlines AS
SELECT 0 AS scheme_no, 0 AS model_no, 's' AS scheme, 'm' AS model, 3 AS splits, 1 AS pooled_loss, 1 AS train_loss,
       1 AS baseline_loss, 1 AS previous_loss;
-- A score of ranks is shown as its mean over splits, and any other as pooled.
CREATE TABLE result AS
SELECT scheme, model, splits, 9 AS n_test, 1.0 AS low, 1.0 AS high, 1 AS pooled_rmse, 1 AS mean_auc, 1 AS pooled_own,
       1 AS pooled_gamma, 1 AS b632plus_rmse
FROM headlines;
