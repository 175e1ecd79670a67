-- Each metric pooled, then its mean and sd over the splits.
WITH actual AS (
    SELECT scheme, model, regexp_replace(name, '^[a-z]+_', '') AS metric, list(score ORDER BY name NOT LIKE 'pooled%',
           name) AS found
    FROM (SELECT scheme, model, COLUMNS('^(pooled|mean|sd)_') FROM result)
    UNPIVOT INCLUDE NULLS (score FOR name IN (COLUMNS('^(pooled|mean|sd)_')))
    WHERE name NOT SIMILAR TO '.*_(worst|bias)' GROUP BY ALL
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_every_metric USING (scheme, model, metric);
