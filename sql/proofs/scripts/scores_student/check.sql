SELECT df, abs(t_95(df) - t) < tolerance AS verdict FROM quantiles;
SELECT t_95(0) IS NULL AS verdict;
