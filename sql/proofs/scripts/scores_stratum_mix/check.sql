WITH by_part AS (
    SELECT if(score = 'sum', parts * sum(y), avg(y)) AS loss FROM held_out, example GROUP BY fingerprint(id) % parts, score, parts
)
SELECT greatest(t * spread / sqrt(parts), reach_before) AS reach,
       near([best_loss / pooled_loss, worst_loss / pooled_loss], [1 - reach / pooled_loss, 1 + reach / pooled_loss]) AS verdict
FROM example, intervals, headlines, (SELECT stddev_samp(loss) AS spread FROM by_part);
