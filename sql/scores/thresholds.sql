-- Reads held_out and pools. Makes the published view thresholds: what each cut-off would give, pooled.

CREATE VIEW thresholds AS
WITH pooled AS NOT MATERIALIZED (SELECT pool AS scope, w, y, p FROM held_out JOIN pools USING (fit)),
tallied AS (SELECT * REPLACE ({pool: scope, tick: tick} AS scope) FROM tallies_at('pooled', range(100, 10_000, 100))),
costs AS (SELECT scope, weighted_avg(cost_of(y, prediction), weight) AS cost FROM tallied GROUP BY scope)
SELECT scheme, model, scope.tick / 1e4 AS threshold, precision, recall,
       COLUMNS(if(getvariable('costs') IS NULL, ['f1'], ['f1', 'cost']))
FROM class_scores_of('tallied') JOIN costs USING (scope) JOIN headlines ON pool = scope.pool
WHERE is_positive ORDER BY scheme_no, scheme, model_no, threshold;
