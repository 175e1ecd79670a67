SELECT list(r2 ORDER BY scope) IS NOT DISTINCT FROM [1 - 4 / (9 + 3), NULL] AS verdict FROM scope_scores;
