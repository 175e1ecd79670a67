CREATE TABLE examples(targets, accuracy, told) AS VALUES
    (['no', 'YES', NULL, 'yes'], 2 / 3, NULL), (['no', 'maybe', 'never', 'yes'], NULL, 'holds ''maybe'', which is no class'),
    (['no', 'maybe'], NULL, 'maybe');
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = true;
SET VARIABLE class_labels = ['no', 'yes'];
SET VARIABLE target_position = 1;
SET VARIABLE target_name = 'y';
CREATE TABLE source AS SELECT generate_subscripts(targets, 1) AS id, unnest(targets) AS v1 FROM example;
CREATE TABLE user_predictions AS SELECT id, (id = 2)::INTEGER AS prediction, NULL AS p, NULL AS s FROM source;
CREATE MACRO all_scores_of(rows) AS TABLE SELECT scope, avg((y = prediction)::INTEGER) AS accuracy FROM query_table(rows) GROUP BY scope;
