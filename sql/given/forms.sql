-- Reads usable, columns and classes. Makes given_forms: what each column of predictions holds.
-- Numbers are a regression's predictions, the classes' own labels, 1 for the positive class, or its probabilities.
-- Columns named p_LABEL come with their form.

SET VARIABLE class_numbers = (
    SELECT list(coalesce(try_cast(label AS DOUBLE), CASE label WHEN 'true' THEN 1 WHEN 'false' THEN 0 END) ORDER BY class)
    FROM classes
);

CREATE TABLE given_columns AS
SELECT model_no, name, type, columns.kind IN ('number', 'boolean') AS is_number, has_gaps, as_label,
       if(is_number, as_number, 'NULL::DOUBLE') AS as_number, settings ->> 'form' AS known_form
FROM models JOIN columns ON position = positions[1];

CREATE MACRO first_row_where(condition) AS TABLE FROM query(condition) ORDER BY id LIMIT 1;

SET VARIABLE gaps_sql = (
    SELECT coalesce(string_agg(format('SELECT id, {} AS model_no FROM usable WHERE {} IS NULL', model_no,
                                      if(is_number, as_number, as_label)), ' UNION ALL '),
                    'SELECT 0 AS id, -1 AS model_no')
    FROM given_columns WHERE has_gaps OR NOT is_number
);
SELECT refuse(format('column ''{}'' has no prediction in {}. Fill it, or filter the row out in a .sql query.', name,
                     whereabouts(id)))
FROM first_row_where($gaps_sql) JOIN given_columns USING (model_no);

SELECT refuse(format('a regression needs numbers, and the predictions ''{}'' hold {}.', name, type))
FROM given_columns WHERE NOT is_number AND NOT $classifying;

SET VARIABLE forms_sql = (
    SELECT string_agg(format(
        'SELECT {0} AS model_no, bool_and(list_contains(getvariable(''class_numbers''), x)) AS are_labels,
                bool_and(x IN (0, 1)) AS are_flags, min(x) AS lowest, max(x) AS highest
         FROM (SELECT {1} AS x FROM usable WHERE {2})', model_no, as_number, $classifying AND is_number), ' UNION ALL ')
    FROM given_columns
);
CREATE TABLE given_forms AS
SELECT *, CASE WHEN known_form IS NOT NULL THEN known_form WHEN NOT $classifying THEN 'amounts'
               WHEN are_labels THEN 'class numbers'
               WHEN NOT is_number OR len($class_numbers) > 2 THEN 'labels' WHEN are_flags THEN 'flags'
               ELSE 'probabilities' END AS form
FROM given_columns JOIN query($forms_sql) USING (model_no);

SELECT refuse(format('column ''{}'' runs from {} to {}, so it holds neither the classes ({}) nor probabilities. Convert '
                     'it in a .sql query.', name, label(lowest), label(highest), some_of(getvariable('class_labels'))))
FROM given_forms WHERE form = 'probabilities' AND (lowest < 0 OR highest > 1);

SET VARIABLE has_probabilities = NOT EXISTS (FROM given_forms WHERE form NOT LIKE '%probabilities');

SELECT refuse('--threshold has no effect, since no --prediction holds the probabilities of two classes. Drop it.')
WHERE $threshold IS NOT NULL AND NOT EXISTS (FROM given_forms WHERE form LIKE '%probabilities');
