-- Reads the solutions and slopes of the fits on all rows.
-- Makes whole_solutions: for each model, its slopes b and the inverse of A = X'X + alpha I, over every term.

CREATE OR REPLACE TABLE whole_solutions AS
WITH each_term AS (
    SELECT whole_fits.fit, term, is_number, slot, coalesce(b, 0) AS b, coalesce(centre + fit_terms.mean, 0) AS centre,
           coalesce(1 / scale, 0) AS per_unit
    FROM whole_fits CROSS JOIN terms LEFT JOIN fit_terms USING (fit, term) LEFT JOIN slopes USING (fit, term, slot)
    WHERE term > 0
),
inverse_rows AS (
    SELECT rows.fit, rows.term, rows.is_number, rows.b, rows.centre, rows.per_unit,
           list(coalesce(entry, 0) ORDER BY col.term) AS inverse_row
    FROM each_term AS rows JOIN each_term AS col USING (fit)
    LEFT JOIN (
        SELECT system, side, unnest(x) AS entry, generate_subscripts(x, 1) AS place FROM solutions WHERE side < 0
    )
        ON (system, place, side) = (fit, rows.slot, -col.slot)
    GROUP BY ALL
)
SELECT fit, model_no, split_key, coalesce(alpha, 0) AS alpha, train_weight AS total, target.centre + mean AS y_mean,
       variance AS y_variance, training_loss, vectors.* EXCLUDE (fit)
FROM whole_fits
JOIN (FROM split_terms WHERE term = 0) AS target USING (split_key)
JOIN training_losses USING (fit)
LEFT JOIN (SELECT fit, alpha FROM least_squares_fits) USING (fit)
LEFT JOIN (
    SELECT fit, list(b ORDER BY term) AS b, list(centre ORDER BY term) AS centre,
           list(per_unit ORDER BY term) AS per_unit, list(inverse_row ORDER BY term) AS inverse,
           sum(inverse_row[term] * is_number::INTEGER) AS trace
    FROM inverse_rows GROUP BY fit
) AS vectors USING (fit);
