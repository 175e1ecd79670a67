-- Reads fit_sums. Replaces unstable_fits: a regression's splits whose errors dwarf the usual ones, and hold most of the
-- squared error. Under leave-out schemes a split is a row or two, of which any long tail has many such.

CREATE OR REPLACE TABLE unstable_fits AS
WITH usual AS (
    SELECT scheme, model, median(plain_loss) AS usual_loss, sum(sum_mse) AS whole_error
    FROM fit_sums GROUP BY scheme, model HAVING sum(n_test) >= 20
)
SELECT fit, scheme, model, split, usual_loss, sum(sum_mse) OVER one / whole_error AS share
FROM fit_sums JOIN usual USING (scheme, model)
WHERE plain_loss > 25 * usual_loss AND plain_loss > 0.01 * plain_baseline
WINDOW one AS (PARTITION BY scheme, model)
QUALIFY share > 0.8 AND (count(*) OVER one <= 5 OR n_test > 2);
