SELECT names IS NULL OR (SELECT list(name ORDER BY term) FROM curve_terms) = names
           AND (SELECT list(term ORDER BY term) FROM curve_terms) = range(6, $term_count) AS verdict
FROM example;
