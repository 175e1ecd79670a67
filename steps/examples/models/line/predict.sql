-- Reads test and line. A gap takes the training mean.
SELECT id, intercept + slope * coalesce(x, usual_x) AS prediction
FROM (SELECT COLUMNS([$row_id]) AS id, COLUMNS($feature_names[:1]) AS x FROM test), line;
