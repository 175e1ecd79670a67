-- Reads pieces. Corrects uncertainty where the headline is undefined in some pieces, which then add no precision.

UPDATE uncertainty
SET df = least(df, scored_count - 1), t = t_95(least(df, scored_count - 1)),
    inflation = inflation - 1 / all_count + 1 / scored_count
FROM (SELECT scheme, max(piece_count) AS scored_count FROM jackknife_variances('pieces') GROUP BY scheme) AS scored
WHERE scored.scheme = uncertainty.scheme AND scored_count < all_count;
