-- Reads test, scales and known. Predicts the mean target of the $k nearest training rows.

SELECT asked.id, list_avg(arg_min(y, (list_distance(asked.point, known.point), known.id), $k)) AS prediction
FROM (
    SELECT id, standardised(point, means, sds) AS point
    FROM (SELECT COLUMNS([$row_id]) AS id, [*COLUMNS($feature_names)]::DOUBLE[] AS point FROM test), scales
) AS asked, known
GROUP BY asked.id;
