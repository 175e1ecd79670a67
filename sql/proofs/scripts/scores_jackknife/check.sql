SELECT model, CASE model WHEN 'even' THEN near([piece_count, variance], [3, 7])
                         WHEN 'uneven' THEN near([variance], [2 * (9 + 2 * 9 / 49)]) ELSE variance IS NULL END AS verdict
FROM jackknife_variances('pieces');
