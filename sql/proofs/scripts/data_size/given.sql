CREATE TABLE examples(n, kind, settings, model, metrics, cluster, importance, is_small) AS VALUES
    (1000, 'kfold', '{"k": 10}', 'linear', NULL, NULL, false, true),
    (100_000, 'kfold', '{"k": 10}', 'linear', NULL, NULL, false, false),
    (1000, 'kfold', '{"k": 10, "repeats": 10}', 'linear', NULL, NULL, false, false),
    (1000, 'kfold', '{"k": 20}', 'linear', NULL, NULL, false, true),
    (1000, 'holdout', '{"repeats": 20}', 'linear', NULL, NULL, false, true),
    (1000, 'holdout', '{"repeats": 50}', 'linear', NULL, NULL, false, false),
    (1000, 'loo', '{}', 'linear', NULL, NULL, false, false),
    (1000, 'kfold', '{"k": 10}', 'sql', NULL, NULL, false, false),
    (1000, 'kfold', '{"k": 10}', 'linear', 'worst=max(err)', NULL, false, false),
    (1000, 'kfold', '{"k": 10}', 'linear', NULL, 'local', false, false),
    (1000, 'kfold', '{"k": 10}', 'linear', NULL, NULL, true, false);
CREATE TABLE example AS FROM this_example();

SET VARIABLE input_rows = (SELECT n FROM example);
SET VARIABLE metrics = (SELECT metrics FROM example);
SET VARIABLE cluster = (SELECT cluster FROM example);
SET VARIABLE importance = (SELECT importance FROM example);
SET VARIABLE column_specs = range(20)::JSON;
CREATE TABLE models AS SELECT model AS kind FROM example;
CREATE TABLE schemes AS SELECT kind, settings::JSON AS settings FROM example UNION ALL SELECT 'holdout', '{}';
