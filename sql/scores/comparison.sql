-- Reads pieces, headlines and uncertainty. Makes the published table comparison: each model against its scheme's best.
--
-- The test is on how much higher the model's pooled loss is. Its variance comes from the differences over the same
-- pieces, with the same correction as an interval's. The difference and its bounds are then given in the headline's units.

CREATE MACRO worse_by(best, excess) AS getvariable('judge').sign * (score_of(best + excess) - score_of(best)) + 0;
CREATE MACRO beyond_rounding(excess, best) AS CASE WHEN abs(excess) <= 1e-11 * abs(best) THEN 0 ELSE excess END;

CREATE TABLE comparison AS
WITH best AS (SELECT scheme, model AS best_model, pooled_loss AS best_loss FROM headlines WHERE rank = 1),
best_pieces AS (FROM pieces JOIN best USING (scheme) WHERE model = best_model),
paired AS (
    SELECT scheme, own.model, own.weight, own.loss - other.loss AS loss
    FROM pieces AS own JOIN best_pieces AS other USING (scheme, piece)
),
tested AS (
    SELECT *, beyond_rounding(pooled_loss - best_loss, best_loss) AS excess, sqrt(inflation * variance) AS error,
           (scheme, model) IN (SELECT (scheme, model) FROM unstable_fits) AS is_wild
    FROM headlines JOIN best USING (scheme) JOIN uncertainty USING (scheme)
    LEFT JOIN jackknife_variances('paired') USING (scheme, model)
)
SELECT scheme, rank, model, $headline AS metric, worse_by(best_loss, excess) AS difference,
       if(rank > 1, worse_by(best_loss, excess - t * error), NULL) AS low,
       if(rank > 1, worse_by(best_loss, excess + t * error), NULL) AS high,
       CASE WHEN rank = 1 OR error + excess IS NULL THEN NULL WHEN excess = 0 THEN 1 WHEN error = 0 THEN 0
            ELSE greatest(0, 1 - t_within(abs(excess) / error, df)) END AS p_value,
       CASE WHEN rank = 1 THEN 'best' WHEN p_value < 0.05 AND excess > 0 THEN 'worse' WHEN is_wild THEN 'unstable'
            WHEN p_value IS NULL THEN 'no test applies' ELSE 'no clear difference' END AS conclusion
FROM tested ORDER BY scheme_no, scheme, rank;
