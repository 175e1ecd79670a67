-- Reads shortcut_fits and downdates.
-- Replaces the views that list the rows and the coefficients of the splits that were never fitted.

CREATE OR REPLACE VIEW shortcut_rows AS
SELECT scheme_no, scheme, split, round, cases.id, 'train' AS role, 1 AS weight
FROM shortcut_fits, cases WHERE model_no = 0 AND cases.id <> shortcut_fits.id
UNION ALL
SELECT scheme_no, scheme, split, round, id, 'test', 1 FROM shortcut_fits WHERE model_no = 0;

CREATE OR REPLACE VIEW shortcut_coefficients AS
WITH each_term AS (
    SELECT model_no, id, split_key, unnest(range(1, len(d) + 1)) AS term, per_unit[term] AS per,
           b[term] - pull * g[term] - list_inner_product(inverse[term], push)
               - kappa * g[term] * list_inner_product(g, push) / slack AS slope,
           centre[term] - coalesce(w * d[term] / (total - w) / nullif(per, 0), 0) AS new_centre
    FROM downdates
)
SELECT fit, each_term.split_key, 0 AS class, term, slope * per AS estimate, new_centre AS centre
FROM each_term JOIN shortcut_fits USING (model_no, id)
UNION ALL
SELECT fit, NULL, 0, 0, train_mean, 0 FROM shortcut_fits;
