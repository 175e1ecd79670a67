-- Each split.
WITH actual AS (
    SELECT scheme, model, split, [n_train, n_test, rmse] AS found
    FROM per_split
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_per_split USING (scheme, model, split);
