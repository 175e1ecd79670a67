SELECT (round, scheme_no, population, n, repeat) = (1, -1, 0, 3, 0) AS verdict FROM rounds;
SELECT list(spans ORDER BY role) = [(1, 0, 'test', 0, 0), (1, 0, 'train', 0, 0)] AS verdict FROM spans;
