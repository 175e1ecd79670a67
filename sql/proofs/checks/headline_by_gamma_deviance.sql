-- The headline, the baselines and the 95% interval.
WITH actual AS (
    SELECT scheme, model, [splits, n_test, pooled_gamma_deviance, baseline_rmse, baseline_gamma_deviance, low, high] AS
           found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_headline USING (scheme, model);
