-- Reads metrics and classes. Makes the macros that give a classifier's metrics.
--
-- With two classes the scores are the positive class's. With more they are macro averages over the classes
-- that occur or are predicted, in which an undefined precision or recall counts as 0.

-- From tallies: the weight of each scope, y and prediction.
CREATE MACRO class_scores_of(tallies) AS TABLE
WITH counts AS (
    SELECT scope, class, is_positive, sum(weight * (y = class AND prediction = class)::INTEGER) AS hits,
           sum(weight * (y = class)::INTEGER) AS support, sum(weight * (prediction = class)::INTEGER) AS claimed
    FROM query_table(tallies), classes GROUP BY scope, class, is_positive
)
SELECT * EXCLUDE (hits), ratio(hits, claimed) AS precision, ratio(hits, support) AS recall,
       ratio(2 * hits, support + claimed) AS f1
FROM counts;

CREATE MACRO averaged(score, is_positive, occurs) AS
    avg(CASE WHEN getvariable('class_count') > 2 AND occurs THEN coalesce(score, 0) WHEN is_positive THEN score END);

CREATE MACRO class_averages_of(class_scores) AS TABLE
SELECT scope, sum(support) AS weight, avg(recall) AS balanced_accuracy,
       averaged(precision, is_positive, support + claimed > 0) AS precision,
       averaged(recall, is_positive, support + claimed > 0) AS recall,
       averaged(f1, is_positive, support + claimed > 0) AS f1
FROM query_table(class_scores) GROUP BY scope;

CREATE MACRO metrics_of(tallies, class_scores, ranking_scores) AS TABLE
SELECT scope, accuracy, balanced_accuracy, precision, recall, f1, log_loss, brier, auc, average_precision,
       means.* EXCLUDE (scope, accuracy, log_loss, brier)
FROM query(format('SELECT scope, {} FROM {} GROUP BY scope', getvariable('means_sql'), tallies)) AS means
JOIN class_averages_of(class_scores) USING (scope)
LEFT JOIN (
    SELECT scope, avg(auc) AS auc, avg(average_precision) AS average_precision FROM query_table(ranking_scores)
    WHERE class = coalesce(getvariable('positive_class'), class) GROUP BY scope
) USING (scope);

CREATE MACRO all_scores_of(rows) AS TABLE
WITH tallied AS (
    FROM query(format('SELECT scope, y, prediction, {} FROM {} GROUP BY scope, y, prediction',
                      getvariable('sums_sql'), rows))
),
by_class AS (FROM class_scores_of('tallied')),
ranked AS (FROM ranking_of(rows))
FROM metrics_of('tallied', 'by_class', 'ranked');
