-- The score of the time before.
WITH actual AS (
    SELECT scheme, model, [previous_mae] AS found
    FROM result
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_previous USING (scheme, model);
