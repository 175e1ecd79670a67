-- Efron and Tibshirani's .632 and .632+.
WITH actual AS (
    SELECT scheme, model, [b632_rmse, b632plus_rmse] AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_bootstrap_632 USING (scheme, model);
