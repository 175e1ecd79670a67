-- A least-squares line through the first feature. Reads train; makes line.
CREATE TABLE line AS
SELECT regr_slope(y, x) AS slope, regr_intercept(y, x) AS intercept, avg(x) AS usual_x
FROM (SELECT COLUMNS([$target_name]) AS y, COLUMNS($feature_names[:1]) AS x FROM train);
