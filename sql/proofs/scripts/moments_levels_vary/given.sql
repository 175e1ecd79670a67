-- Of 10 rows, 4 have level 1, and all have level 2 but for rounding.
CREATE MACRO merged_terms(parts) AS TABLE
SELECT 1 AS whole, 0 AS centre, 10 AS weight, *
FROM (VALUES (0, true, 0::DOUBLE), (1, false, 4), (2, false, 10 - 1e-14), (3, false, 1e-14)) AS each(term, is_number, total);
CREATE MACRO merged_products(parts, centres) AS TABLE SELECT whole, term AS a, term AS b, total AS zz FROM merged_terms(parts);
