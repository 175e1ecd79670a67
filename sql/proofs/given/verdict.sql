-- From 0.5 up, chance has two false alarms and one miss. Of its 15 pairs, 11 are in order and one ties.
SELECT model, list_distance(
    [pooled_cost, pooled_precision, pooled_recall, coalesce(pooled_auc, -1), baseline_cost],
    if(model = 'chance', [7 / 8, 2 / 4, 2 / 3, 11.5 / 15, 5 / 8], [5 / 8, 1, 2 / 3, -1, 5 / 8])) < 1e-12 AS verdict
FROM result;

SELECT list((model, difference) ORDER BY rank) = [('said', 0), ('chance', 0.25)] AS verdict FROM comparison;
SELECT list(cost ORDER BY model, segment) = [0.25, 1.5, 0, 1.25] AS verdict FROM segments;

-- A probability on a threshold counts as positive.
SELECT list(cost ORDER BY threshold) = [5 / 8, 2 / 8, 2 / 8, 7 / 8, 7 / 8, 11 / 8] AS verdict
FROM thresholds WHERE threshold IN (0.1, 0.11, 0.2, 0.21, 0.5, 0.51);
