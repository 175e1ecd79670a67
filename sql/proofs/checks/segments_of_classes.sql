-- Each segment.
WITH actual AS (
    SELECT scheme, model, segment, [n, precision, recall, f1, auc, average_precision, log_loss, brier, accuracy,
           balanced_accuracy] AS found
    FROM segments
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_segments USING (scheme, model, segment);
