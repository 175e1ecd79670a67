SELECT near(flatten(list(x ORDER BY system, side)), [1, 1, 1, 2, 2, 2, 1, 0, 1, 0, 0, 6, 0, 0]) AS verdict
FROM solutions;
SELECT list(term ORDER BY term) = [12, 13] AS verdict FROM redundant_terms;
