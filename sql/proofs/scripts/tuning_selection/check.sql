SELECT list(weight ORDER BY model, weight DESC) = [feature / 20 FOR feature IN range(11, 1, -1)] || [0] AS verdict
FROM most_kept;
