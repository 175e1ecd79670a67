-- The scores on the training rows.
WITH actual AS (
    SELECT scheme, model, [train_accuracy, train_cost] AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_training USING (scheme, model);
