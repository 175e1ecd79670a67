-- Reads solutions and fit_terms. Makes slopes, and adds coefficients in the data's own units.

CREATE OR REPLACE TABLE slopes AS
SELECT fit, slot, term, b, b / scale AS estimate, mean
FROM (SELECT system AS fit, unnest(x) AS b, generate_subscripts(x, 1) AS slot FROM solutions WHERE side = 0)
JOIN fit_terms USING (fit, slot);

CREATE OR REPLACE VIEW fit_targets AS FROM least_squares_fits JOIN split_terms USING (split_key) WHERE term = 0;

INSERT INTO coefficients
SELECT fit, 0, term, estimate FROM slopes
UNION ALL
SELECT fit, 0, 0, any_value(centre + fit_targets.mean) - coalesce(sum(estimate * slopes.mean), 0)
FROM fit_targets LEFT JOIN slopes USING (fit) GROUP BY fit;
