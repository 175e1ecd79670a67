-- Of 15 hits, 10 have the higher score, and of 85 misses, 10 do.
SELECT list_distance([pooled_auc, mean_auc, pooled_average_precision, mean_average_precision],
                     repeat([(10 * 75 + (10 * 10 + 5 * 75) / 2) / (15 * 85)], 2) || repeat([(10 * 0.5 + 5 * 0.15) / 15], 2))
           < 1e-9 AS verdict
FROM result;
