-- Reads classes. Makes ranking_of(), which gives each scope's AUC and average precision, for each class against the
-- rest. Of two classes only the positive one is scored, and any that is named.

-- Scores this close differ only by rounding, or by where a solver stopped.
CREATE MACRO is_tie(score, next) AS
    score = next OR score - next <= 1e-8 * greatest(least(score, 1 - score), 0) + 1e-15 * abs(score);

CREATE MACRO ranking_of(rows, named := []) AS TABLE
-- A miss is a negative weight, which keeps the sorted rows narrow.
WITH curve_rows AS NOT MATERIALIZED (
    SELECT (scope * getvariable('class_count') + class)::INTEGER AS curve,
           coalesce(p[class + 1], s[class + 1]) AS score, w * (2 * (y = class)::INTEGER - 1) AS signed_weight
    FROM query_table(rows), (FROM classes WHERE is_positive OR getvariable('class_count') > 2 OR class IN named)
    WHERE w > 0 AND coalesce(p IS NOT NULL OR s IS NOT NULL, false)
),
-- At each distinct score, from the highest down: the weight of hits and misses there, and there or above.
weighed AS (
    SELECT *, hits_so_far - lag(hits_so_far, 1, 0) OVER down AS hits,
           misses_so_far - lag(misses_so_far, 1, 0) OVER down AS misses
    FROM (
        SELECT curve, score, sum(greatest(signed_weight, 0)) OVER so_far AS hits_so_far,
               sum(greatest(-signed_weight, 0)) OVER so_far AS misses_so_far, lead(score) OVER so_far AS next
        FROM curve_rows WINDOW so_far AS (PARTITION BY curve ORDER BY score DESC ROWS UNBOUNDED PRECEDING)
    )
    WHERE is_tie(score, next) IS NOT true WINDOW down AS (PARTITION BY curve ORDER BY score DESC)
),
-- The same from one sort and running totals across all curves, which is several times faster. It subtracts, so it
-- is for counts alone: one curve's heavy weight would wipe out the digits of the next.
totals AS (
    SELECT curve, hit_total, miss_total, curve IS DISTINCT FROM lag(curve) OVER () AS is_first, next_curve,
           lag(hit_total, 1, 0) OVER () AS hits_before, lag(miss_total, 1, 0) OVER () AS misses_before
    FROM (
        SELECT curve, score, lead(score) OVER () AS next, lead(curve) OVER () AS next_curve,
               sum(greatest(signed_weight, 0)) OVER so_far AS hit_total,
               sum(greatest(-signed_weight, 0)) OVER so_far AS miss_total
        FROM (FROM curve_rows ORDER BY curve, score DESC) WINDOW so_far AS (ROWS UNBOUNDED PRECEDING)
    )
    WHERE (curve = next_curve AND is_tie(score, next)) IS NOT true
),
counted AS (
    SELECT curve, hit_total - hits_before AS hits, miss_total - misses_before AS misses,
           hit_total - max(hits_before * is_first::INTEGER) OVER so_far AS hits_so_far,
           miss_total - max(misses_before * is_first::INTEGER) OVER so_far AS misses_so_far
    -- Between a curve's ends, only a score with a hit adds anything.
    FROM (FROM totals WHERE hit_total > hits_before OR is_first OR curve IS DISTINCT FROM next_curve)
    WINDOW so_far AS (ROWS UNBOUNDED PRECEDING)
)
-- AUC is the chance that a hit outranks a miss, with ties counting half.
SELECT floor(curve / getvariable('class_count'))::INTEGER AS scope, curve - scope * getvariable('class_count') AS class,
       greatest(1 - sum(hits * (misses_so_far - misses / 2)) / (sum(hits) * max(misses_so_far)), 0) AS auc,
       least(sum(hits * hits_so_far / (hits_so_far + misses_so_far)) / sum(hits), 1) AS average_precision
FROM query_table(if(getvariable('weight') IS NULL, 'counted', 'weighed'))
GROUP BY curve HAVING sum(hits) > 0 AND max(misses_so_far) > 0;
