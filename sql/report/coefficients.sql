-- Reads report_models, report_splits, class_estimates and split_terms. Makes report_explained (the best model of the
-- first scheme that has coefficients) and report_coefficients: its estimates over the splits that are drawn.

CREATE TABLE report_explained AS
FROM report_models SEMI JOIN report_best USING (scheme) WHERE kind NOT IN ('mean', 'sql', 'estimator')
ORDER BY rank LIMIT 1;

-- A constant list reaches inside the view, so that leave-one-out does not work out every fit.
SET VARIABLE report_fits = (
    SELECT coalesce(list(fit), [-1])
    FROM scored_fits SEMI JOIN report_explained USING (scheme, model) SEMI JOIN report_splits USING (scheme, split)
);

-- An effect is the change for one standard deviation of a number, or for having a level.
-- Terms are ranked by how far they move the predictions, so a rare level does not come first on size alone.
-- The powers of one number cannot move apart from each other, nor can products, so they have neither effect nor rank.
-- Splines are drawn as curves. The splits share most training rows, so an SD over them would understate a standard error.
CREATE TABLE report_coefficients AS
WITH spreads AS (
    SELECT term, avg(scale) AS scale, avg(sqrt(variance)) AS spread
    FROM split_terms JOIN split_list USING (split_key) WHERE purpose IN ('outer', 'whole') GROUP BY term
),
summaries AS (
    SELECT class, label, term, name, power, avg(estimate) AS mean,
           min(estimate) AS lowest, max(estimate) AS highest, list(estimate * scale ORDER BY fit) AS effects,
           avg(abs(estimate) * spread) AS influence
    FROM (FROM class_estimates WHERE fit IN $report_fits) JOIN shown_terms USING (term) LEFT JOIN spreads USING (term)
    WHERE term > 0 AND NOT is_spline GROUP BY class, label, term, name, power HAVING bool_or(estimate <> 0)
),
checked AS (SELECT *, bool_or(power > 1 OR term NOT IN (SELECT term FROM terms)) OVER () AS has_powers FROM summaries)
SELECT if($class_count > 2, label, NULL) AS class, name AS term, mean, lowest, highest,
       if(has_powers, NULL, effects) AS effects,
       count(*) OVER () AS terms
FROM checked ORDER BY if(has_powers, 0, format('{:.8e}', influence)::DOUBLE) DESC, checked.term, checked.class LIMIT 15;
