-- The step's own metrics.
WITH actual AS (
    SELECT scheme, model, [pooled_worst, pooled_bias, mean_bias] AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_own_metrics USING (scheme, model);
