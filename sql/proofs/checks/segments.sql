-- Each segment.
WITH actual AS (
    SELECT scheme, model, segment, [n, rmse, mse, mae, mape, r2] AS found
    FROM segments
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_segments USING (scheme, model, segment);
