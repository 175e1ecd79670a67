-- The headline, the baselines and the 95% interval.
WITH actual AS (
    SELECT scheme, model, [splits, n_test, pooled_poisson_deviance, baseline_rmse, baseline_poisson_deviance, low, high]
           AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_headline USING (scheme, model);
