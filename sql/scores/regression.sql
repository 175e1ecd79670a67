-- Reads predictions and scored_fits. One pass.
-- Makes fit_sums (what each fit's scores are made of) and scope_scores.

CREATE TABLE error_sums AS
FROM query(format(
    'SELECT fit, count(*) AS scored, count_if(isfinite(prediction)) AS finite, sum(fingerprint(id)) AS fingerprint, {},
            sum(w * (y - test_mean) * (y - test_mean)) AS spread,
            sum(w * (y - train_mean) * (y - train_mean)) AS baseline_error
     FROM predictions JOIN scored_fits USING (fit) GROUP BY fit', $sums_sql));

CREATE TABLE fit_sums AS
SELECT *, ratio(sum_mse, test_weight) AS plain_loss, ratio(baseline_error, test_weight) AS plain_baseline
FROM scored_fits LEFT JOIN error_sums USING (fit);

CREATE TABLE scope_scores AS
WITH summed AS NOT MATERIALIZED (SELECT *, test_mean AS mean FROM fit_sums JOIN scopes USING (fit))
FROM metrics_of('summed');

-- For the scores that a run shows.
CREATE TABLE reasons_undefined AS FROM (VALUES
    ('mse', 'every score', 'the test rows of the others all have weight 0'),
    ('r2', 'R²', 'it needs test rows whose targets differ')
) AS reasons(metric, title, reason)
UNION ALL
SELECT 'mape', 'MAPE', 'it needs targets that are not 0' WHERE $headline = 'mape'
UNION ALL
SELECT metric, replace(metric, '_', ' '), 'it needs predictions above 0, and targets in its range' FROM metrics
WHERE power IS NOT NULL;
