-- Reads predictions, which are those of the inner splits. Gives each trial that seeks a threshold its best one: by the
-- headline, or if that ignores thresholds, by --cost or else F1. Of equal ones the nearest to a half wins.

SET VARIABLE threshold_ticks = [tick FOR tick IN range(1, 10_000) IF tick = on_grid(tick)];
SET VARIABLE threshold_judge = (
    SELECT metrics FROM metrics
    WHERE metric = CASE WHEN ($judge).needs_decision THEN $headline WHEN getvariable('costs') IS NULL THEN 'f1' ELSE 'cost' END
);

CREATE OR REPLACE TABLE threshold_trials AS
SELECT row_number() OVER () AS scope, * FROM (
    SELECT candidate, (settings ->> 'threshold') = 'auto' AND ($threshold_judge).basis <> 'own' AS by_tallies,
           unnest(if((settings ->> 'threshold') = 'auto', [tick / 1e4 FOR tick IN $threshold_ticks],
                     try_cast(settings -> 'threshold' AS DOUBLE[]))) AS threshold
    FROM (SELECT DISTINCT candidate, settings FROM new_fits SEMI JOIN (FROM models WHERE decides) USING (model_no))
);

CREATE OR REPLACE VIEW threshold_rows AS
WITH tallied_rows AS NOT MATERIALIZED (
    SELECT candidate AS scope, w, y, p FROM predictions
    JOIN (FROM new_fits SEMI JOIN (FROM threshold_trials WHERE by_tallies) USING (candidate)) USING (fit)
)
SELECT trial.scope, 0 AS id, weight AS w, y, prediction, NULL::DOUBLE[] AS p, p AS s
FROM tallies_at('tallied_rows', getvariable('threshold_ticks')) AS tally
JOIN threshold_trials AS trial ON candidate = tally.scope AND threshold = tick / 1e4
UNION ALL
SELECT scope, id, w, y, decision(chance_of_positive(p) >= threshold), p, s
FROM predictions JOIN (FROM new_fits JOIN threshold_trials USING (candidate) WHERE NOT by_tallies) USING (fit);

CREATE OR REPLACE TABLE best_thresholds AS
SELECT candidate, json_object('threshold', threshold) AS patch
FROM threshold_trials LEFT JOIN query(scoring_sql($threshold_judge, 'FROM threshold_rows')) USING (scope)
QUALIFY row_number() OVER (
    PARTITION BY candidate
    ORDER BY format('{:.11e}', ($threshold_judge).sign * score)::DOUBLE, round(abs(threshold - 0.5), 9), threshold) = 1;

UPDATE trials SET settings = json_merge_patch(settings, patch)
FROM best_thresholds AS best WHERE best.candidate = trials.candidate;
UPDATE fit_list SET settings = json_merge_patch(settings, patch)
FROM best_thresholds AS best WHERE best.candidate = fit_list.candidate;
