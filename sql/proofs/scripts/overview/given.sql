CREATE TABLE examples(classifying, stratify, key, kind, splits) AS VALUES
    (true, NULL, NULL, 'kfold', 'seed 0, stratified by class'), (true, 'none', NULL, 'kfold', 'seed 0'),
    (false, NULL, NULL, 'kfold', 'seed 0'), (false, 'shop', NULL, 'holdout', 'seed 0, stratified by shop'),
    (true, NULL, NULL, 'loo', 'seed 0'), (true, NULL, 'code', 'kfold', 'seed 0, tied to code');
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = (SELECT classifying FROM example);
SET VARIABLE stratify = (SELECT stratify FROM example);
SET VARIABLE key = (SELECT key FROM example);
SET VARIABLE seed = 0;
SET VARIABLE unit_count = 9;
SET VARIABLE "group" = NULL;
SET VARIABLE time = NULL;
SET VARIABLE tuning = false;
SET VARIABLE headline = 'rmse';
SET VARIABLE inner_spec = '{}';
CREATE TABLE schemes AS SELECT kind FROM example;
CREATE TABLE features (position INTEGER, name VARCHAR, is_number BOOLEAN, width INTEGER);
CREATE TABLE told AS SELECT '' AS rows_told, '' AS task_told, '' AS interval_told;
