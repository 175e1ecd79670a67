-- Reads tallies and intervals, and widens those of splits that are stratified by class.
-- Such splits all hold one mix of classes, so their scores hide how that mix would vary in new data. For a rare event
-- it is most of the error. Its variance is that of the classes' mean losses, over the number of rows.

UPDATE intervals SET best_loss = middle - reach, worst_loss = middle + reach
FROM (
    WITH by_class AS (
        SELECT scheme, model, sum(tally.n) AS tested, sum(tally.weight) AS class_weight,
               sum(total) / class_weight AS class_loss
        FROM query(format('SELECT fit, y, n, weight, sum_{} AS total FROM tallies WHERE weight > 0', $headline)) AS tally
        JOIN (SELECT fit, round, scheme, model FROM scored_fits) USING (fit)
        SEMI JOIN (FROM rounds WHERE kind IN ('kfold', 'holdout')) USING (round) GROUP BY scheme, model, y
    ),
    mixes AS (
        SELECT scheme, model, (weighted_avg(class_loss ** 2, class_weight) - weighted_avg(class_loss, class_weight) ** 2)
                              / least(sum(tested), (SELECT n FROM task)) AS variance
        FROM by_class GROUP BY scheme, model
    )
    SELECT scheme, model, (best_loss + worst_loss) / 2 AS middle,
           sqrt((worst_loss - middle) ** 2 + t * t * variance * (variance > 0)::INTEGER) AS reach
    FROM intervals JOIN mixes USING (scheme, model) JOIN (SELECT scheme, t FROM uncertainty) USING (scheme)
) AS wider
WHERE wider.scheme = intervals.scheme AND wider.model = intervals.model;
