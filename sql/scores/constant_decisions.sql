-- Reads baselines. For a headline that reads the predicted class, makes the baseline predict the class that scores best
-- on each split's training rows. Of equal classes the largest wins.

CREATE VIEW constant_training_rows AS
SELECT {fit: fit, class: said.class} AS scope, shares[was.class + 1] AS w, was.class AS y, said.class AS prediction
FROM baselines, classes AS was, classes AS said;

-- A metric of the user's own may read any column, which class shares lack, so it chooses on each pool's held-out rows.
CREATE VIEW constant_held_out_rows AS
SELECT {fit: pool, class: class} AS scope, baseline_rows.* REPLACE (class AS prediction)
FROM baseline_rows JOIN pools USING (fit), classes;

UPDATE baselines SET decision = best.class
FROM (
    SELECT pools.fit, scope.class
    FROM query(scoring_sql($judge, if(($judge).basis = 'own', 'FROM constant_held_out_rows', 'FROM constant_training_rows')))
    JOIN pools ON scope.fit = if(($judge).basis = 'own', pool, pools.fit)
    JOIN baselines ON baselines.fit = if(($judge).basis = 'own', abs(pool), pools.fit)
    QUALIFY row_number() OVER (
        PARTITION BY pools.fit
        ORDER BY format('{:.11e}', loss_of(score))::DOUBLE, shares[scope.class + 1] DESC, scope.class) = 1
) AS best
WHERE best.fit = baselines.fit;
