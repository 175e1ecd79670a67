-- Every cut-off, weighed by its place.
WITH actual AS (
    SELECT scheme, model, [avg(100 * threshold * precision), avg(100 * threshold * recall), avg(100 * threshold * f1),
           avg(100 * threshold * cost)] AS found
    FROM thresholds GROUP BY ALL
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_thresholds USING (scheme, model);
