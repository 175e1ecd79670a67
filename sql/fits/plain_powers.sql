-- Reads fit_coefficients and ranges. Replaces plain_estimates, so that fits shows x, x^2, x^3...
-- Each Chebyshev term is multiplied out, one factor (x - middle) / reach - root at a time.

SET VARIABLE range_rows_sql = (
    SELECT format('SELECT split_key, unnest([{}]) AS feature, unnest([{}], max_depth := 2) FROM ranges',
                  select_list('{0}', feature), select_list('range{0}', feature))
    FROM features WHERE is_number
);

CREATE OR REPLACE VIEW plain_estimates AS
WITH RECURSIVE expanded(fit, feature, middle, reach, roots, polynomial) AS (
    SELECT fit, feature, middle, reach, chebyshev_roots(power), [estimate * 2 ** (power - 1)]
    FROM fit_coefficients JOIN terms USING (term)
    JOIN query(getvariable('range_rows_sql')) USING (split_key, feature)
    WHERE power > 1 AND estimate <> 0
    UNION ALL
    SELECT fit, feature, middle, reach, roots[2:],
           list_transform(list_zip([0] || polynomial, polynomial || [0]),
                          lambda pair: pair[1] / reach - pair[2] * (middle / reach + roots[1]))
    FROM expanded WHERE roots <> []
)
SELECT fit, 0 AS class, coalesce(term, 0) AS term, estimate
FROM (
    SELECT fit, feature, unnest(polynomial) AS estimate, generate_subscripts(polynomial, 1) - 1 AS power
    FROM expanded WHERE roots = []
)
LEFT JOIN terms USING (feature, power)
UNION ALL
SELECT fit, 0, term, if(power = 1, estimate, 0) FROM fit_coefficients JOIN terms USING (term)
UNION ALL
SELECT fit, 0, 0, -estimate * centre FROM fit_coefficients WHERE term > 0;
