-- Reads task, given_forms and result. Makes overview, for a person.

CREATE TABLE overview AS
FROM (
    SELECT unnest(['data', 'task', 'predictions', 'interval']) AS item, unnest([
        rows_told, task_told,
        (SELECT some_of(list(model || CASE form
            WHEN 'probabilities' THEN format(' (probabilities, positive from {})', coalesce($threshold, 0.5))
            WHEN 'class probabilities' THEN ' (probabilities by label, ' || CASE
                WHEN as_label IS NOT NULL THEN 'with the classes in prediction)'
                WHEN $class_count = 2 THEN format('positive from {})', coalesce($threshold, 0.5)) ELSE 'the largest wins)' END
            WHEN 'flags' THEN ' (1 for positive)' WHEN 'amounts' THEN '' ELSE ' (labels)' END ORDER BY model_no))
         FROM given_forms JOIN models USING (model_no)),
        interval_told
    ]) AS value
    FROM told
)
WHERE value IS NOT NULL;
