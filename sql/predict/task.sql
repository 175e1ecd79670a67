-- The rows to predict hold the target. Makes task and classes, as the model knows them, and what metrics.sql asks for.

SET VARIABLE classifying = len($class_labels::VARCHAR[]) > 0;
CREATE TABLE task AS SELECT if($classifying, 'classification', 'regression') AS task, $target_name AS target;
CREATE TABLE classes AS
SELECT generate_subscripts(labels, 1) - 1 AS class, unnest(labels) AS label,
       coalesce(label = $positive::VARCHAR, false) AS is_positive
FROM (SELECT if($classifying, $class_labels::VARCHAR[], [NULL]) AS labels);

SET VARIABLE metric_specs = '[]';
SET VARIABLE costs = NULL;
SET VARIABLE score_name = NULL;
SET VARIABLE has_probabilities = true;
SET VARIABLE has_thresholds = false;
