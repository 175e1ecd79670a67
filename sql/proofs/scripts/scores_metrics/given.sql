CREATE TABLE examples(classes, score, costs, has_thresholds, due) AS VALUES
    (1, 'rmse', NULL, false, []),
    (2, 'f1', [1, 2], true, []),
    (3, 'auc', NULL, false, []),
    (3, 'auc', NULL, true, ['a threshold is for two classes, and ''y'' has 3']),
    (1, 'mae', [1, 2], false, ['--cost is for two classes, and ''y'' makes a regression']),
    (2, 'mae', [1, 2], false, ['--score mae is no metric of a task. Choose from: accuracy,']),
    (3, 'mae', NULL, false, ['--score mae is no metric']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE classifying = (SELECT classes > 1 FROM example);
SET VARIABLE score_name = (SELECT score FROM example);
SET VARIABLE costs = (SELECT costs FROM example);
SET VARIABLE has_thresholds = (SELECT has_thresholds FROM example);
SET VARIABLE has_probabilities = true;
SET VARIABLE deviances = [];
SET VARIABLE metric_specs = '[]';
CREATE TABLE task AS SELECT 'task' AS task, 'y' AS target;
CREATE TABLE classes AS SELECT class, class = 1 AS is_positive FROM example, range(classes) AS each(class);
