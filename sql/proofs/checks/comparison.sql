-- Each model against the best, by the corrected paired t test.
WITH actual AS (
    SELECT scheme, model, conclusion, [rank, difference, low, high, p_value] AS found
    FROM comparison
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_comparison USING (scheme, model, conclusion);
