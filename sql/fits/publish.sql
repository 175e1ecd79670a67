-- Reads coefficients and split_terms. Makes the published view fits: estimates in the data's own units.

-- Leave-one-out by leverage replaces this.
CREATE VIEW shortcut_coefficients AS
SELECT fit, 0 AS split_key, class, term::BIGINT AS term, estimate, 0::DOUBLE AS centre FROM coefficients WHERE false;

-- Every term of every class that a fit has, with 0 for those that it could not learn.
CREATE VIEW fit_coefficients AS
SELECT fit, split_key, class, term, coalesce(estimate, 0) AS estimate, coalesce(centre, 0) AS centre
FROM (SELECT fit, class FROM coefficients WHERE term = 0) JOIN fit_list USING (fit) CROSS JOIN terms
LEFT JOIN coefficients USING (fit, class, term) LEFT JOIN split_terms USING (split_key, term)
UNION ALL
FROM shortcut_coefficients;

-- Curves replace this.
CREATE VIEW curve_estimates AS SELECT fit, class, term, estimate FROM coefficients WHERE false;

CREATE VIEW plain_estimates AS
SELECT fit, class, term, estimate FROM fit_coefficients
UNION ALL
SELECT fit, class, 0, -estimate * centre FROM fit_coefficients WHERE term > 0;

-- Only differences between the classes' scores matter. Two classes are shown as the log odds of the positive
-- one; more are shown with each term's estimates summing to 0.
CREATE VIEW class_estimates AS
SELECT fit, class, label, term,
       (estimate - avg(estimate) OVER one * ($classifying)::INTEGER) * if(is_positive, 2, 1) AS estimate
FROM (
    SELECT fit, class, term, sum(estimate) AS estimate FROM (FROM plain_estimates UNION ALL FROM curve_estimates)
    GROUP BY ALL
)
JOIN classes USING (class)
WINDOW one AS (PARTITION BY fit, term)
QUALIFY is_positive OR $class_count <> 2;

-- Curves replace these.
CREATE VIEW shown_terms AS SELECT term, name, feature, power, false AS is_spline FROM terms;
CREATE VIEW shown_estimates AS FROM class_estimates;

CREATE VIEW fits AS
SELECT scheme, model, split, label AS class, if(term = 0, '(intercept)', shown_terms.name) AS term, estimate
FROM shown_estimates JOIN scored_fits USING (fit) LEFT JOIN fit_list USING (fit, model_no)
JOIN (
    SELECT model_no, features AS all_features, settings AS model_settings FROM models
    JOIN model_features USING (model_no)
) USING (model_no)
JOIN shown_terms USING (term) LEFT JOIN features USING (feature)
WHERE shown_terms.term = 0 OR feature IN coalesce(fit_list.features, all_features)
                              AND power <= coalesce(coalesce(settings, model_settings).degree::INTEGER, 1)
ORDER BY scheme_no, scheme, model_no, split, shown_estimates.class, position NULLS FIRST, shown_terms.term;
