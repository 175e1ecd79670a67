-- Reads given_forms. Of many classes, a few may be predicted that the rows happen to lack: adds those to classes.
-- More of them, or a third beside two, are likelier to be another way of writing the labels.

CREATE MACRO class_of(text) AS coalesce(
    list_position(getvariable('class_labels'), text),
    list_position([lower(each) FOR each IN getvariable('class_labels')], lower(text))) - 1;

SET VARIABLE said_sql = (
    SELECT format('SELECT id, unnest([{}]) AS model_no, unnest([{}]) AS label FROM usable',
                  select_list('{0}', model_no), select_list('{1}', model_no, as_label))
    FROM given_forms WHERE form = 'labels'
);
CREATE TABLE unknown_labels AS
FROM (SELECT label, min(id) AS id, arg_min(model_no, id) AS model_no FROM query($said_sql) GROUP BY label)
WHERE class_of(label) IS NULL;

SELECT refuse(format('column ''{}'' has ''{}'' in {}, which is none of the classes: {}. Write them as the target does.',
                     name, label, whereabouts(id), some_of($class_labels)))
FROM (FROM unknown_labels ORDER BY id LIMIT 1) JOIN given_forms USING (model_no)
WHERE len($class_labels) = 2 OR (SELECT count(*) FROM unknown_labels) >= len($class_labels);

INSERT INTO classes BY NAME
SELECT len($class_labels) + row_number() OVER (ORDER BY label) - 1 AS class, label, 0 AS n, false AS is_positive
FROM unknown_labels;
SET VARIABLE class_labels = (SELECT list(label ORDER BY class) FROM classes);
