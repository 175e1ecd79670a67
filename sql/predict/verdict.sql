-- Reads source and scored. Every row has one finite prediction.

WITH checked AS (
    SELECT id, count(arcform_id) = 1 AS is_scored_once, count(prediction) = count(*)
               AND bool_and(typeof(prediction) <> 'DOUBLE' OR isfinite(try_cast(prediction AS DOUBLE))) AS is_finite
    FROM source LEFT JOIN scored ON arcform_id = id GROUP BY id
)
SELECT CASE
    WHEN NOT bool_and(is_scored_once) THEN whereabouts(min(id) FILTER (NOT is_scored_once)) || ' has no prediction, or several'
    WHEN NOT bool_and(is_finite) THEN refuse(whereabouts(min(id) FILTER (NOT is_finite))
        || ' has no finite prediction. Look for a feature far outside its training range, and correct it.')
    ELSE 'as expected' END AS verdict
FROM checked;
