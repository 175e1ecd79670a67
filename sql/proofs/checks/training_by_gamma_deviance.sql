-- The scores on the training rows.
WITH actual AS (
    SELECT scheme, model, [train_rmse, train_gamma_deviance] AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_training USING (scheme, model);
