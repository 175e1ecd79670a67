SET VARIABLE classifying = false;
SET VARIABLE score_name = 'mape';
SET VARIABLE costs = NULL;
SET VARIABLE has_thresholds = false;
SET VARIABLE has_probabilities = false;
SET VARIABLE has_tiny_splits = false;
SET VARIABLE deviances = [];
SET VARIABLE metric_specs = '[]';
CREATE TABLE task AS SELECT 'regression' AS task, 'y' AS target;
CREATE TABLE classes AS SELECT 0 AS class, false AS is_positive;

CREATE TABLE predicted(fit, pool, w, y, prediction) AS VALUES
    (1, -1, 0.25::DOUBLE, 10::DOUBLE, 5), (2, -1, 0.75, 10, 11), (3, -1, 0, 10, 99), (4, -4, 1, 0, 1), (5, -4, 1, 10, 9);
CREATE TABLE pools AS SELECT fit, pool FROM predicted;
