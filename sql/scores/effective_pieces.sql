-- Reads pieces. Lowers the degrees of freedom in uncertainty where pieces differ in weight.
-- A variance that rests on a few heavy pieces is as unsure as that of sum(W)^2 / sum(W^2) equal ones (Kish, 1965).

UPDATE uncertainty SET df = effective_df, t = t_95(effective_df)
FROM (
    SELECT scheme, min(effective_df) AS effective_df FROM (
        SELECT scheme, greatest(round(pow(sum(weight), 2) / sum(weight * weight))::BIGINT - 1, 1) AS effective_df
        FROM pieces WHERE weight > 0 GROUP BY scheme, model HAVING max(weight) > 1.1 * min(weight)
    )
    GROUP BY scheme
) AS uneven
WHERE uneven.scheme = uncertainty.scheme;
