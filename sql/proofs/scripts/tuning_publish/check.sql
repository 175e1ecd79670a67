SELECT list(chosen ORDER BY model) = ['alpha=0.123 in 1 split, alpha=0.247 in 1 split', 'alpha=0.123 in 2 splits'] AS verdict
FROM choices;
