-- Reads metrics. Makes the macros that give a regression's metrics.

-- The sum of squares about the mean. Taking it about a typical target first keeps its digits.
CREATE MACRO spread_about(d, w) AS CASE
    WHEN pow(sum(w * d), 2) < (1 - 1e-10) * sum(w * d * d) * sum(w) THEN sum(w * d * d) - pow(sum(w * d), 2) / sum(w)
    ELSE 0 END;
CREATE MACRO spread_of(y, w) AS spread_about(y - getvariable('typical_target'), w);

-- Each scope's metrics, from its sums, of which a pool has several rows. A spread within rounding error of the mean is none.
CREATE MACRO metrics_of(sums) AS TABLE
FROM query(format(
    'SELECT scope, {0}, CASE WHEN ratio(sum(whole_spread), sum(weight)) > pow(1e-13 * any_value(middle), 2)
                             THEN 1 - sum(sum_mse) / sum(whole_spread) END AS r2
     FROM (SELECT *, coalesce(grand_mean, mean) AS middle, spread + weight * (mean - middle) * (mean - middle) AS whole_spread
           FROM {1} LEFT JOIN (SELECT scope, weighted_avg(mean, weight) AS grand_mean FROM {1} WHERE scope < 0 GROUP BY scope)
           USING (scope))
     GROUP BY scope', getvariable('means_sql'), sums));

CREATE MACRO all_scores_of(rows) AS TABLE
WITH summed AS (
    FROM query(format('SELECT scope, {}, weighted_avg(y, w) AS mean, spread_of(y, w) AS spread FROM {} GROUP BY scope',
                      getvariable('sums_sql'), rows))
)
FROM metrics_of('summed');
