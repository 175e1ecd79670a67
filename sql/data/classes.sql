-- Reads usable and task. Replaces classes: the target's labels in sort order, numbered from 0.

-- Rows that `score` judges may lack some classes.
CREATE TABLE class_values AS
SELECT target AS value, count(*) AS n FROM usable GROUP BY target
UNION ALL
SELECT cast_to_type(unnest(getvariable('absent_labels')::VARCHAR[]), target), 0 FROM (SELECT target FROM usable LIMIT 1);

SELECT refuse(format('the target ''{}'' has {:,} different values, and the limit is 100 classes. {}', target,
                     (SELECT count(*) FROM class_values),
                     if(kind = 'number', 'Use --task regression.', 'Merge rare classes in a .sql query.')))
FROM task WHERE (SELECT count(*) FROM class_values) > 100;

CREATE OR REPLACE TABLE classes AS
WITH labelled AS (FROM in_label_order('class_values', getvariable('target_respelled')))
SELECT rank::INTEGER AS class, label, n, value,
       count(*) OVER () = 2 AND coalesce(
           label = $positive OR label = label(try_cast($positive AS DOUBLE)) AND typeof(value) <> 'VARCHAR',
           rank = 1 AND $positive IS NULL) AS is_positive
FROM labelled;

SELECT refuse(if(count(*) = 2,
    format('--positive {} is not a class. Choose {}.', $positive, string_agg(label, ' or ' ORDER BY class)),
    format('--positive has no effect on {} classes, whose scores are macro averages. Drop it.', count(*))))
FROM classes HAVING $positive IS NOT NULL AND NOT bool_or(is_positive);

SET VARIABLE class_values = (SELECT list(value ORDER BY class) FROM classes);
SET VARIABLE class_labels = (SELECT list(label ORDER BY class) FROM classes);
SET VARIABLE y_sql = 'list_position(getvariable(''class_values''), target) - 1';
SET VARIABLE stratum_sql = if($stratify IS NULL, $y_sql, '0');
