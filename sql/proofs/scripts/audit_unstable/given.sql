-- Rows miss by 2. In the wild splits the first misses by `miss`, and each next one by `fade` times the last.
CREATE TABLE examples(splits, size, wild, miss, fade, baseline, told) AS VALUES
    (20, 1, 1, 20, 1, 9, ': 84.03% of its squared error is in split 0, and the usual RMSE is 2. It predicts 70 for 50 in'),
    (19, 1, 1, 20, 1, 9, NULL),
    (20, 1, 1, 17, 1, 9, NULL),   -- 289 of 365 is under 80%
    (20, 1, 1, 20, 1, 39_000, 'split 0'),
    (20, 1, 1, 20, 1, 40_000, NULL),
    (5, 4, 1, 10, 1, 9, NULL),
    (5, 4, 1, 10.1, 1, 9, 'id 0, 60.1 for 50 in the row with id 1, 60.1 for 50 in the row with id 2. Check'),
    (5, 4, 1, 20, 0.5, 9, '70 for 50 in the row with id 0. Check'),
    (20, 1, 3, 1000, 0.3, 9, 'splits 0, 1, 2,%predicts 1050 for 50 in the row with id 0, 350 for 50 in the row with id 1. '),
    -- Any long tail has many wild splits of a row or two.
    (20, 1, 5, 100, 1, 9, 'splits 0, 1, 2, 3, 4,'),
    (20, 2, 6, 100, 1, 9, NULL),
    (20, 3, 6, 100, 1, 9, 'splits 0, 1, 2, 3, 4, 5,');
CREATE TABLE example AS FROM this_example();

CREATE TABLE held_out AS
SELECT id // size AS fit, id, 1 AS w, 50::DOUBLE AS y, y + if(fit < wild, miss * fade ** id, 2) AS prediction
FROM example, range(splits * size) AS rows(id);
CREATE TABLE fit_sums AS
SELECT fit, fit AS split, 'folds' AS scheme, 'linear' AS model, count(*) AS n_test, sum((y - prediction) ** 2) AS sum_mse,
       sum_mse / n_test AS plain_loss, any_value(baseline) AS plain_baseline
FROM held_out, example GROUP BY fit;
