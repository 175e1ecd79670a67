-- Of the pairs of a hit and a miss, 1/9 tie and 6/9 are in order. Precision is 1/2 at a third of the hits, then 3/4.
SELECT scope, class = 1 AND near([auc, average_precision], [6.5 / 9, 1 / 6 + 2 / 4]) AS verdict
FROM (SELECT unnest([1, -1]) AS scope) LEFT JOIN ranking_of('ranked_rows') USING (scope);

-- Decision scores rank as probabilities do. Far from 0, those that differ in the last digit tie.
CREATE TABLE scored_rows AS
SELECT 1 AS scope, w::DOUBLE AS w, y, NULL::DOUBLE[] AS p, [-s, s] AS s
FROM (VALUES (2, 1, 1e6::DOUBLE + 2e-10), (1, 0, 1e6), (1, 1, 3), (3, 0, -1), (0, 1, 2e6)) AS each(w, y, s);
SELECT near([auc, average_precision], [(2 * 3.5 + 3) / 12, (2 * 2 / 3 + 3 / 4) / 3]) AS verdict FROM ranking_of('scored_rows');

-- Near 1, a tie is as much narrower as the chance of the other class is smaller.
SELECT is_tie(0.99 + 0.9e-10, 0.99) AND NOT is_tie(0.99 + 1.1e-10, 0.99) AS verdict;
