-- Makes jackknife_variances(), for a table of pieces: scheme, model, weight and loss.
--
-- A pooled loss L is the weighted mean of J pieces' losses. Leaving out piece j moves it by
-- d = W_j (L_j - L) / (W - W_j), and (J - 1) sum(d^2) is the variance of one piece. With equal weights that is the
-- sample variance. With a dominant piece it stays large, where a weighted variance would vanish.

CREATE MACRO jackknife_variances(pieces) AS TABLE
WITH scored AS NOT MATERIALIZED (FROM query_table(pieces) WHERE weight > 0 AND loss IS NOT NULL)
SELECT scheme, model, count(*) AS piece_count,
       nullif(piece_count - 1, 0) * sum(pow(weight * (loss - mean_loss) / (total_weight - weight), 2)) AS variance
FROM scored JOIN (
    SELECT scheme, model, sum(weight) AS total_weight, sum(weight * loss) / total_weight AS mean_loss
    FROM scored GROUP BY scheme, model
) USING (scheme, model)
GROUP BY scheme, model;
