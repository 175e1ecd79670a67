-- Reads source, usable and columns.
-- Makes task, and refuses a target that cannot be learnt or a model that does not suit it.

CREATE TABLE target_range AS SELECT min(target) AS lowest, max(target) AS highest, first(target) AS typical FROM usable;
SET VARIABLE target_range = (SELECT target_range FROM target_range);

CREATE TABLE task AS
SELECT coalesce($task, if(
           kind = 'number'
               AND EXISTS (FROM usable WHERE target > ($target_range).lowest AND target < ($target_range).highest),
           'regression', 'classification')) AS task,
       name AS target, kind, (SELECT count(*) FROM source) AS input_rows, n
FROM columns WHERE 'target' IN roles;

SET VARIABLE classifying = (SELECT task = 'classification' FROM task);
SET VARIABLE target_advice = (
    SELECT if(kind = 'number', '', not_na_advice(position)) FROM columns WHERE 'target' IN roles
);

WITH problems AS (
    SELECT CASE
        WHEN input_rows = 0
            THEN format('{} is empty: it has no data rows. Check that it is the right input.', $input_name)
        WHEN n = 0 THEN format('the target ''{}'' is empty in every row. Choose another column.', target)
        WHEN ($target_range).lowest = ($target_range).highest AND models.kind <> 'given'
            THEN format('the target ''{}'' is constant: it is {} in {}, so there is nothing to predict.{}', target,
                        label(($target_range).lowest), if(n = 1, 'the only row', format('all {:,} rows', n)),
                        $target_advice)
        WHEN task = 'regression' AND task.kind <> 'number'
            THEN format('a regression needs numbers, and the target ''{}'' holds {}.', target, task.kind)
        WHEN task = 'regression' AND $positive IS NOT NULL
            THEN '--positive has no effect on a regression. Add --task classification, or drop it.'
        WHEN task <> suits AND is_optional IS NOT true
            THEN format('{} is a model for {}, and predicting ''{}'' is a {}. {}', model, suits, target, task,
                        if(task.kind = 'number', format('Add --task {}, or choose another model.', suits),
                           'Use --model logistic.'))
        END AS problem
    FROM task, models
)
SELECT refuse(problem) FROM problems WHERE problem IS NOT NULL;

UPDATE models SET kind = if($classifying, 'logistic', 'linear'), model = if($classifying, 'logistic', 'linear')
WHERE kind = 'default';

INSERT INTO notes
SELECT 'missing_target', format('{} of {:,} had no {} and {} dropped before splitting.{}',
       counted(input_rows - n, 'row'), input_rows, target, if(input_rows - n = 1, 'was', 'were'), $target_advice)
FROM task WHERE n < input_rows;

-- A regression has a single class, which has no label.
CREATE TABLE classes AS SELECT 0 AS class, NULL::VARCHAR AS label, n, false AS is_positive FROM task;
SET VARIABLE typical_target = try_cast(($target_range).typical AS DOUBLE);
SET VARIABLE y_sql = 'target';
SET VARIABLE stratum_sql = '0';
