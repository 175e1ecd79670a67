-- Reads metrics. Makes own_metrics_of(), which gives the user's aggregates for each scope of a query's rows, and
-- tries it, so that a mistake stops the run before any fit.

SET VARIABLE own_items = (
    SELECT select_list('{1}', place, format('finite_or_null(({})) AS {}', formula, quoted(metric)))
    FROM metrics WHERE basis = 'own'
);
CREATE MACRO own_metrics_of(rows) AS TABLE
FROM query(format('SELECT scope, {} FROM ({}) GROUP BY scope', getvariable('own_items'), as_errors(rows)));

CREATE TABLE own_metrics_tried AS
FROM own_metrics_of(format(
    'SELECT 0 AS scope, 0 AS fit, 1::DOUBLE AS w, '''' AS scheme, '''' AS model, 0 AS split, 0::BIGINT AS id,
            0::{0} AS y, 0::{0} AS prediction, [0]::DOUBLE[] AS p, p AS s LIMIT 0',
    if($classifying, 'INTEGER', 'DOUBLE')));
