-- Reads tallies and held_out. Makes scope_scores, and the published tables per_class and confusion.

SET VARIABLE rare_classes = (
    SELECT coalesce(list(class), []) FROM classes, task WHERE classes.n BETWEEN 1 AND 0.4 * task.n / $class_count
);

CREATE VIEW scope_tallies AS FROM tallies JOIN scopes USING (fit);
CREATE TABLE class_scores AS FROM class_scores_of('scope_tallies');

-- Running totals keep to one core, so a long run's fits and pools are ranked side by side.
SET VARIABLE is_long = (SELECT sum(n) * $class_count > 100_000 FROM tallies);
CREATE TABLE ranking_scores AS
WITH scope_rows AS NOT MATERIALIZED (FROM held_out JOIN scopes USING (fit)),
fit_rows AS NOT MATERIALIZED (FROM scope_rows WHERE scope > 0),
pool_rows AS NOT MATERIALIZED (FROM scope_rows WHERE scope < 0)
FROM query(array_to_string(
    [format('FROM ranking_of(''{}'', getvariable(''rare_classes''))', rows)
     FOR rows IN if($is_long, ['fit_rows', 'pool_rows'], ['scope_rows'])], ' UNION ALL '));

CREATE TABLE scope_scores AS FROM metrics_of('scope_tallies', 'class_scores', 'ranking_scores');

-- A class's AUC is the mean over splits, since pooling would rank the scores of different fits against each other.
CREATE TABLE per_class AS
WITH over_splits AS (
    SELECT pool AS scope, class, avg(auc) AS auc, avg(average_precision) AS average_precision
    FROM ranking_scores JOIN pools ON fit = scope GROUP BY pool, class
)
SELECT scheme, model, label AS class, support, precision, recall, f1, auc, average_precision
FROM class_scores SEMI JOIN pools ON pool = scope JOIN scored_fits ON fit = abs(scope)
LEFT JOIN over_splits USING (scope, class) JOIN classes USING (class)
ORDER BY scheme_no, scheme, model_no, classes.class;

CREATE TABLE confusion AS
SELECT scheme, model, was.label AS actual, said.label AS predicted, coalesce(counted.n, 0)::BIGINT AS n,
       coalesce(weight, 0) AS weight
FROM (SELECT DISTINCT scheme_no, scheme, model_no, model FROM scored_fits)
CROSS JOIN classes AS was CROSS JOIN classes AS said
LEFT JOIN (
    SELECT scheme AS of_scheme, model AS of_model, y AS actual, prediction AS predicted, sum(n) AS n,
           sum(weight) AS weight
    FROM tallies JOIN scored_fits USING (fit) GROUP BY ALL
) AS counted ON (of_scheme, of_model, counted.actual, counted.predicted) = (scheme, model, was.class, said.class)
ORDER BY scheme_no, scheme, model_no, was.class, said.class;

-- For the scores that a run shows.
CREATE TABLE reasons_undefined AS FROM (VALUES
    ('accuracy', 'every score', 'the test rows of the others all have weight 0'),
    ('f1', 'F1', 'it needs a row that is positive or predicted so'),
    ('log_loss', 'log loss', 'it needs a model that gives probabilities'),
    ('auc', 'AUC', 'it needs probabilities or decision scores, and test rows of two classes')
) AS reasons(metric, title, reason)
UNION ALL
SELECT $headline, $headline, 'it needs ' || if($headline = 'brier', 'probabilities', 'positive rows or predictions')
WHERE $headline IN ('brier', 'precision', 'recall');
