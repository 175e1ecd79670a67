-- Efron and Tibshirani's .632 and .632+.
WITH actual AS (
    SELECT scheme, model, [b632_accuracy, b632plus_accuracy] AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_bootstrap_632 USING (scheme, model);
