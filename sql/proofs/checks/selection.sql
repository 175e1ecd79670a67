-- The share of splits that kept each feature, then each feature's tie to the target.
WITH actual AS (
    SELECT scheme, model, list(kept / splits ORDER BY feature) || list(weight ORDER BY feature) AS found
    FROM selection GROUP BY ALL
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_selection USING (scheme, model);
