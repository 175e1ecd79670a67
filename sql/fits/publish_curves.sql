-- Reads curve_terms and coefficients. Adds splines and interactions to the published view fits.
-- A product is fitted about the means, as (a - mean a)(b - mean b), and is multiplied out here.

CREATE OR REPLACE VIEW curve_estimates AS
SELECT fit, class, unnest([own.term, left_term, right_term, 0]) AS term,
       estimate * unnest([1, -b.centre, -a.centre, a.centre * b.centre]) AS estimate
FROM coefficients JOIN curve_terms AS own USING (term) JOIN fit_list USING (fit)
JOIN split_terms AS a ON (a.split_key, a.term) = (fit_list.split_key, left_term)
JOIN split_terms AS b ON (b.split_key, b.term) = (fit_list.split_key, right_term)
UNION ALL
SELECT fit, class, term, estimate FROM coefficients JOIN curve_terms USING (term) WHERE spline IS NOT NULL;

CREATE OR REPLACE VIEW shown_terms AS
SELECT term, name, feature, power, false AS is_spline FROM terms
UNION ALL
SELECT term, name, feature, 1, spline IS NOT NULL FROM curve_terms;

-- Its splines take a number's place.
CREATE OR REPLACE VIEW shown_estimates AS
FROM class_estimates AS own
WHERE estimate <> 0 OR NOT EXISTS (FROM curve_pieces AS piece WHERE (piece.fit, piece.feature) = (own.fit, own.term));
