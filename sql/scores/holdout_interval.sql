-- Reads held_out. Where the headline is a mean over one set of independent rows, its interval comes from those rows:
-- Wilson's for accuracy, and otherwise t. Weights count as frequencies.

CREATE TABLE single_fits AS
SELECT fit, scheme, model, test_weight AS n, loss, t_95(floor(test_weight)::BIGINT - 1) AS t
FROM fit_losses SEMI JOIN (FROM uncertainty WHERE cut_by = 'row') USING (scheme) WHERE test_weight >= 2;

UPDATE intervals
SET best_loss = middle - reach, worst_loss = middle + reach,
    interval_method = if($headline = 'accuracy', 'Wilson over the test rows', 't over the test rows')
FROM (
    SELECT scheme, model, pow(1.959963984540054, 2) AS z2,
           if($headline = 'accuracy', (n * loss - z2 / 2) / (n + z2), loss) AS middle,
           if($headline = 'accuracy', sqrt(z2 * (z2 / 4 - n * loss * (1 + loss))) / (n + z2),
              t * sqrt(squares / (n - 1) / n)) AS reach
    FROM single_fits JOIN query(format(
        'SELECT fit, sum(w * d * d) AS squares
         FROM (SELECT fit, w, ({}) - loss AS d FROM held_out JOIN single_fits USING (fit)) GROUP BY fit',
        ($judge).formula)) USING (fit)
) AS single
WHERE (intervals.scheme, intervals.model) = (single.scheme, single.model);
