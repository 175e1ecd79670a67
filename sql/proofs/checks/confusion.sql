-- The confusion matrix by rows: counts, then weights.
WITH actual AS (
    SELECT scheme, model, list(n::DOUBLE ORDER BY actual, predicted) || list(weight ORDER BY actual, predicted) AS found
    FROM confusion GROUP BY ALL
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_confusion USING (scheme, model);
