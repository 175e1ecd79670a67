-- Reads task, classes, $metric_specs, $deviances, $costs and $score_name.
-- Makes metrics, a row for each, and chooses the headline: the one that ranks, tunes and is given an interval.
--
-- A metric's basis says what it is computed from. For a mean, or the root of one, the formula is a row's value. For
-- a sum it is an aggregate over the rows, and for one's own, over errors. Those from tallies of classes and from
-- ranks are worked out in of_classes.sql and ranking.sql. The sign is 1 where lower is better.

SET VARIABLE class_count = (SELECT count(*) FROM classes);
SET VARIABLE positive_class = (SELECT any_value(class) FROM classes WHERE is_positive);

CREATE MACRO finite_or_null(score) AS CASE WHEN isfinite(score::DOUBLE) THEN score::DOUBLE END;

-- Of a variance that goes as the mean to a power. It has no value for a prediction of 0 or less.
CREATE MACRO deviance(y, mean, power) AS 2 * CASE
    WHEN mean <= 0 OR y < 0 THEN 'NaN'::DOUBLE
    WHEN power = 1 THEN if(y = 0, 0, y * ln(y / mean)) - y + mean
    WHEN power = 2 THEN ln(mean / y) + y / mean - 1
    ELSE y ** (2 - power) / ((1 - power) * (2 - power)) + mean ** (1 - power) * (mean / (2 - power) - y / (1 - power))
END;

CREATE TABLE metrics AS
SELECT row_number() OVER () AS place, *,
       CASE basis WHEN 'mean' THEN format('finite_or_null(ratio(sum(sum_{}), sum(weight)))', metric)
                  WHEN 'root' THEN format('finite_or_null(sqrt(ratio(sum(sum_{}), sum(weight))))', metric)
       END AS from_sums,
       $classifying AND coalesce(regexp_matches(formula, '(?i)\b(prediction|err)\b'), basis = 'tallies')
           AS needs_decision
FROM (
    SELECT metric, sign, basis, formula, NULL::DOUBLE AS power FROM (VALUES
        (false, 'rmse', 1, 'root', '(y - prediction) * (y - prediction)'),
        (false, 'mse', 1, 'mean', '(y - prediction) * (y - prediction)'),
        (false, 'mae', 1, 'mean', 'abs(y - prediction)'),
        (false, 'mape', 1, 'mean', 'abs((y - prediction) / y)'),
        (false, 'r2', -1, 'sum', '1 - ratio(sum(w * (y - prediction) * (y - prediction)), spread_of(y, w))'),
        (true, 'accuracy', -1, 'mean', '(y = prediction)::DOUBLE'),
        (true, 'balanced_accuracy', -1, 'tallies', NULL),
        (true, 'precision', -1, 'tallies', NULL),
        (true, 'recall', -1, 'tallies', NULL),
        (true, 'f1', -1, 'tallies', NULL),
        (true, 'log_loss', 1, 'mean', 'surprise(p[y + 1])'),
        (true, 'brier', 1, 'mean', '(list_inner_product(p, p) - 2 * p[y + 1] + 1) / ' || if($class_count = 2, 2, 1)),
        (true, 'auc', -1, 'ranks', NULL),
        (true, 'average_precision', -1, 'ranks', NULL),
        (true, 'cost', 1, 'mean', 'cost_of(y, prediction)')
    ) AS shipped(of_classes, metric, sign, basis, formula)
    WHERE of_classes = $classifying AND (metric <> 'cost' OR $costs IS NOT NULL)
    UNION ALL
    SELECT metric, 1, 'mean', format('deviance(y, prediction, {:.17e})', power), power
    FROM (SELECT unnest($deviances::STRUCT(metric VARCHAR, power DOUBLE)[], max_depth := 2)) WHERE NOT $classifying
    UNION ALL
    SELECT value ->> 'name', (value -> 'sign')::INTEGER, 'own', (value ->> 'sql') || chr(10), NULL
    FROM json_each($metric_specs)
);

SET VARIABLE headline = coalesce($score_name, CASE
    WHEN $costs IS NOT NULL THEN 'cost'
    WHEN NOT $classifying THEN coalesce(($deviances::STRUCT(metric VARCHAR, power DOUBLE)[])[1].metric, 'rmse')
    WHEN $has_probabilities THEN 'log_loss' ELSE 'balanced_accuracy' END);
SET VARIABLE judge = (SELECT metrics FROM metrics WHERE metric = $headline);

SELECT refuse(CASE
    WHEN $class_count <> 2 AND ($costs IS NOT NULL OR $has_thresholds)
        THEN format('{} is for two classes, and ''{}'' {}. Drop it.', if($costs IS NULL, 'a threshold', '--cost'),
                    target, if($classifying, format('has {}', $class_count), 'makes a regression'))
    ELSE format('--score {} is no metric of a {}. Choose from: {}.', $headline, task,
                (SELECT string_agg(metric, ', ' ORDER BY place) FROM metrics)) END)
FROM task WHERE $judge IS NULL OR $class_count <> 2 AND ($costs IS NOT NULL OR $has_thresholds);

-- Select lists: each mean's weighted sum over rows, and each mean from such sums.
SET VARIABLE sums_sql = (
    SELECT 'sum(w) AS weight, ' || select_list('{1}', place, format('sum(w * ({})) AS sum_{}', formula, metric))
    FROM metrics WHERE from_sums IS NOT NULL
);
SET VARIABLE means_sql = (
    SELECT select_list('{1}', place, from_sums || ' AS ' || metric) FROM metrics WHERE from_sums IS NOT NULL
);

-- Intervals, comparisons and searches work on a loss, of which lower is better. That of a root is the mean under it.
CREATE MACRO loss_of(score) AS
    getvariable('judge').sign * if(getvariable('judge').basis = 'root', score * score, score);
CREATE MACRO score_of(loss) AS
    getvariable('judge').sign * if(getvariable('judge').basis = 'root', sqrt(loss * (loss > 0)::INTEGER), loss) + 0;
