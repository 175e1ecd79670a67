-- Reads source and user_predictions. Makes scores: the metrics over the rows that have a target.
-- If some target is no class or number, a score of the rest could mislead, so a note takes its place.

CREATE TABLE known_targets AS
SELECT id, value, if($classifying, coalesce(
           list_position($class_labels::VARCHAR[], value),
           list_position([lower(each) FOR each IN $class_labels::VARCHAR[]], lower(value))) - 1,
           try_cast(value AS DOUBLE)) AS y
FROM query(format('SELECT id, label(v{}) AS value FROM source', $target_position)) WHERE value IS NOT NULL;

INSERT INTO notes
SELECT 'undefined_score', format('No score is given, since {} holds ''{}'', which is no {}.', $target_name,
                                 arg_min(value, id), if($classifying, 'class of the model', 'finite number'))
FROM known_targets WHERE isfinite(y) IS NOT true HAVING count(*) > 0;

SET VARIABLE typical_target = (SELECT y FROM known_targets LIMIT 1);
CREATE VIEW known_rows AS
FROM query(format('SELECT 0 AS scope, 1::DOUBLE AS w, y::{0} AS y, prediction::{0} AS prediction, p, s
                   FROM (FROM known_targets WHERE isfinite(y)) JOIN user_predictions USING (id)',
                  if($classifying, 'INTEGER', 'DOUBLE')));

CREATE TABLE scores AS
SELECT n, * EXCLUDE (scope, n, is_whole)
FROM all_scores_of('known_rows'), (SELECT count(*) AS n, bool_and(isfinite(y) IS true) AS is_whole FROM known_targets)
WHERE is_whole;
