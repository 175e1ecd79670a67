-- Reads report_models, report_splits and curve_pieces. Makes report_splines: for the best model of the first scheme
-- that has splines, points on the curves of ten splits. Each is shifted to average 0 over the training rows, of which
-- every piece holds an equal share.

CREATE TABLE report_splines AS
WITH drawn AS (
    SELECT fit, model, split, rank FROM scored_fits JOIN report_models USING (scheme, model)
    SEMI JOIN report_best USING (scheme) SEMI JOIN report_splits USING (scheme, split) SEMI JOIN curve_pieces USING (fit)
    QUALIFY rank = min(rank) OVER () AND row_number() OVER (PARTITION BY model ORDER BY split) <= 10
),
points AS (
    SELECT model, split, feature, class, piece, start + t * width AS x, c0 + t * (c1 + t * (c2 + t * c3)) AS score
    FROM curve_pieces JOIN drawn USING (fit), (SELECT range / 8 AS t FROM range(9))
)
SELECT model, name AS feature, if($class_count > 2, label, NULL) AS class, split, piece, x,
       (score - avg(score) OVER (PARTITION BY split, points.feature, points.class))
           * if($class_count = 2 AND NOT is_positive, -1, 1) AS effect
FROM points JOIN (SELECT feature, name FROM features) USING (feature)
JOIN (SELECT class, label, is_positive FROM classes) USING (class);
