-- Reads metrics and carried. Makes the macros that score any rows by one metric.
-- Such rows have id, w, y and prediction; for classes also p, the probabilities, or else s, the decision scores.

-- A query of rows, as the user sees them in errors. --test counts its rows down from -1.
CREATE MACRO as_errors(rows) AS concat(
    'SELECT given.* EXCLUDE (id, y, prediction, p, s), if(id < 0, -1 - id, id) AS id, ', getvariable('error_items'),
    ' FROM (', rows, ') AS given', if(getvariable('carries'), ' LEFT JOIN carried USING (id)', ''));

-- The query that gives scope, weight and score, for the rows of another that has a scope.
CREATE MACRO scoring_sql(judge, rows) AS concat(
    'WITH judged AS NOT MATERIALIZED (SELECT * ',
    if(getvariable('classifying'), 'REPLACE (y::INTEGER AS y, prediction::INTEGER AS prediction)', ''),
    ' FROM (', rows, ')) ', CASE judge.basis
        WHEN 'tallies' THEN format(
            ', tallied AS (SELECT scope, y, prediction, sum(w) AS weight FROM judged GROUP BY scope, y, prediction),
             by_class AS (FROM class_scores_of(''tallied''))
             SELECT scope, weight, "{}" AS score FROM class_averages_of(''by_class'')', judge.metric)
        WHEN 'ranks' THEN format(
            'SELECT scope, 1 AS weight, avg({}) AS score FROM ranking_of(''judged'') GROUP BY scope', judge.metric)
        WHEN 'sum' THEN format(
            'SELECT scope, sum(w) AS weight, {} AS score FROM judged GROUP BY scope', judge.formula)
        WHEN 'own' THEN format(
            'SELECT scope, sum(w) AS weight, finite_or_null(({})) AS score FROM ({}) GROUP BY scope',
            judge.formula, as_errors('FROM judged'))
        ELSE format(
            'SELECT scope, sum(weight) AS weight, {} AS score
             FROM (SELECT scope, sum(w) AS weight, sum(w * ({})) AS sum_{} FROM judged GROUP BY scope) GROUP BY scope',
            judge.from_sums, judge.formula, judge.metric)
    END);

-- The headline's loss for each fit of the table pools (fit, pool), and for each pool: a number that no other fit has.
-- A pool's rows count together, except for ranks, which would set the scores of different fits against each other.
-- Those are averaged, unless the splits are too small to have any.
CREATE MACRO losses_of(rows, pools) AS TABLE
WITH found AS (
    SELECT scope, weight, loss_of(score) AS loss FROM query(scoring_sql(getvariable('judge'), format(
        if(getvariable('judge').from_sums IS NOT NULL
               OR getvariable('judge').basis = 'ranks' AND NOT getvariable('has_tiny_splits'),
           'SELECT fit AS scope, * FROM {0} SEMI JOIN {1} USING (fit)',
           'SELECT scope, given.* FROM {0} AS given
            JOIN (SELECT fit, unnest(list_distinct([fit, pool])) AS scope FROM {1}) USING (fit)'), rows, pools)))
)
SELECT fit, pool, own.weight, own.loss, CASE
    WHEN getvariable('judge').basis = 'ranks' THEN coalesce(avg(own.loss) OVER one, whole.loss)
    WHEN getvariable('judge').from_sums IS NULL THEN whole.loss
    WHEN bool_and(own.loss IS NOT NULL OR own.weight = 0) OVER one
        THEN sum(own.loss * own.weight) OVER one / nullif(sum(own.weight) OVER one, 0) END AS pooled_loss
FROM query_table(pools) LEFT JOIN found AS own ON own.scope = fit LEFT JOIN found AS whole ON whole.scope = pool
WINDOW one AS (PARTITION BY pool);
