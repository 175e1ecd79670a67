-- Reads headlines, scope_scores and intervals. Makes the published tables per_split and result.
-- A pooled score is that of all a scheme's held-out rows together, which is not the mean of its splits' scores.

CREATE VIEW per_split AS
SELECT scheme, model, split, n_train, n_test, split_scores.* EXCLUDE (fit, scheme, model)
FROM split_scores JOIN scored_fits USING (fit, scheme, model) ORDER BY scheme_no, scheme, model_no, split;

CREATE TABLE over_splits AS
SELECT scheme, model, avg(COLUMNS(* EXCLUDE (fit, scheme, model))) AS 'mean_\0',
       stddev_samp(COLUMNS(* EXCLUDE (fit, scheme, model))) AS 'sd_\0',
       count(COLUMNS(* EXCLUDE (fit, scheme, model))) AS 'defined_\0'
FROM split_scores GROUP BY scheme, model;

-- An interval ends where its metric does.
CREATE MACRO possible(score) AS CASE
    WHEN getvariable('judge').basis = 'own' OR score IS NULL THEN score
    WHEN getvariable('judge').sign = 1 THEN greatest(score, 0)
    ELSE least(if(getvariable('headline') = 'r2', score, greatest(score, 0)), 1) END;

CREATE TABLE result AS
FROM query(format(
    'SELECT scheme, model, splits, n_test, COLUMNS(''^(pooled|mean|sd)_.*''), plain_baseline AS baseline_{0},
            plain_train AS train_{0}, possible(lower_end) AS low, possible(upper_end) AS high,
            if(low IS NULL, ''none'', interval_method) AS interval_method, getvariable(''headline'') AS headline {1} {2}
     FROM (SELECT * EXCLUDE (pooled_loss) FROM headlines)
     JOIN (SELECT scope AS pool, COLUMNS(* EXCLUDE (scope)) AS ''pooled_\0'' FROM scope_scores) USING (pool)
     JOIN over_splits USING (scheme, model)
     JOIN (SELECT *, least(*COLUMNS(''_end'')) AS lower_end, greatest(*COLUMNS(''_end'')) AS upper_end
           FROM (SELECT *, score_of(best_loss) AS best_end, score_of(worst_loss) AS worst_end FROM intervals))
         USING (scheme, model)
     ORDER BY scheme_no, scheme, model_no', $plain_metric,
    if($headline = $plain_metric, '',
       format(', score_of(baseline_loss) AS "baseline_{0}", score_of(train_loss) AS "train_{0}"', $headline)),
    if($time IS NULL OR $classifying, '', format(', score_of(previous_loss) AS "previous_{}"', $headline))));
