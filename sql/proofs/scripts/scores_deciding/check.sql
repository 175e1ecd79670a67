SELECT [tick FOR tick IN range(1, 10_000) IF tick = on_grid(tick)]
    = range(1, 10) || range(10, 100, 10) || range(100, 9900, 100) || range(9900, 9990, 10) || range(9990, 10_000) AS verdict;

-- The weight that is predicted positive. A chance on a threshold reaches it.
SELECT list(weight ORDER BY tick) = [31, 30, 28, 20, 16, 16] AS verdict
FROM tallies_at('chances', [4, 5, 6, 2900, 3000, 9991, 9992]) WHERE prediction = 1;

SELECT [cost_of(0, 0), cost_of(0, 1), cost_of(1, 0), decision(true), decision(false)] = [0, 1, 5, 1, 0] AS verdict;
