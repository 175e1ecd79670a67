-- Reads fit_losses and rounds. Makes pieces, and uncertainty: how the losses of a scheme's pieces give a standard error.
--
-- Splits share training rows, so their scores vary less than new data would make them. Nadeau and Bengio's
-- correction takes the variance of the mean of J split losses to be (1 / J + n_test / n_train) s^2, where s^2 comes
-- from jackknife.sql.
-- Leave-one-out needs none: its losses are close to independent. Errors near in time are alike, but the means of
-- long stretches of them hardly are (Ibragimov and Müller, 2010). Too few splits are cut up by pieces.sql.

CREATE TABLE uncertainty AS
WITH sizes AS (
    SELECT scheme, any_value(kind) AS kind, count(*) AS splits, sum(n_test) / sum(n_train) AS overlap
    FROM scored_fits JOIN rounds USING (round, scheme) WHERE model_no = 0 AND test_weight > 0 GROUP BY scheme
)
SELECT scheme, splits AS all_count, splits - 1 AS df, t_95(df) AS t,
       CASE WHEN kind = 'forward' AND splits < 5 OR kind = 'given' AND $time IS NOT NULL THEN 'time'
            WHEN kind = 'given' AND $group IS NOT NULL THEN 'group'
            WHEN kind IN ('holdout', 'test', 'given') AND splits = 1 AND coalesce($group, $time) IS NULL THEN 'row'
       END AS cut_by,
       CASE WHEN splits = 1 THEN NULL
            WHEN kind IN ('kfold', 'modulo', 'column', 'holdout') THEN 1 / splits + overlap
            WHEN kind = 'forward' OR kind = 'loo' AND (($judge).from_sums IS NOT NULL OR $group IS NOT NULL)
                THEN 1 / splits
       END AS inflation,
       CASE WHEN kind = 'forward' OR cut_by = 'time' THEN 't over stretches of time'
            WHEN cut_by IS NOT NULL THEN format('t over parts of the test {}s', cut_by)
            WHEN kind = 'loo' THEN 't over the losses left out' ELSE 'Nadeau-Bengio corrected t' END AS interval_method
FROM sizes;

-- A headline of ranks is the plain mean over splits, so they count equally.
CREATE VIEW pieces AS
SELECT scheme, model, split AS piece, if(getvariable('judge').basis = 'ranks', sign(test_weight), test_weight) AS weight, loss
FROM fit_losses;
CREATE TABLE unstable_fits (scheme VARCHAR, model VARCHAR);
