SELECT near(list(coalesce(pooled_loss, -1) ORDER BY fit), [0.2, 0.2, 0.2, -1, -1]) AS verdict FROM losses_of('predicted', 'pools');

-- The sum of squares keeps its digits far from 0, and is 0 for equal targets.
SET VARIABLE typical_target = 1e9::DOUBLE;
SELECT near([spread_of(1e9 + y, w), spread_of(1e9 + 0.1, w)], [200 / 3, 0]) AND spread_of(1e9 + 0.1, w) = 0 AS verdict
FROM predicted;

-- So it is when their sum of squares is only rounding error.
SELECT spread_about(0.1 + 1e-9 * fit, 1) = 0 AS verdict FROM predicted;
