-- Forward, backward and filter selection keep what a greedy loop keeps.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

-- What each split tried and chose, by a loop over its inner splits.
WITH expected(scheme, model, split, choice, known) AS (VALUES
    ('kfold:k=2', 'forward', 0, '+b +kind +c', [10, 3, 1.5692963867, 1.1198939028]),
    ('kfold:k=2', 'forward', 1, '+b +c +a', [10, 3, 1.964685532, 1.5507700173]),
    ('kfold:k=2', 'backward', 0, 'all features -a', [8, 2, 1.5962836361, 1.1198939028]),
    ('kfold:k=2', 'backward', 1, 'all features -kind', [8, 2, 2.1270200229, 1.5507700173]),
    ('kfold:k=2', 'add', 0, '+b +kind +c', [9, 2, 1.4152010038, 1.0984406696]),
    ('kfold:k=2', 'add', 1, '+b +c +a', [9, 2, 1.8906229992, 1.5519755592]),
    ('kfold:k=2', 'drop', 0, '-a -c', [7, 1, 1.3805112111, 1.0984406696]),
    ('kfold:k=2', 'drop', 1, '-kind -a', [7, 1, 2.0185690048, 1.5519755592]),
    ('kfold:k=2', 'filter', 0, 'keep=3', [4, 0, 1.4986944089, 1.0329872904]),
    ('kfold:k=2', 'filter', 1, 'keep=2', [4, 0, 2.0041077757, 1.8363818655]),
    ('kfold:k=2', 'fewest', 0, 'keep=1', [4, 0, 1.4986944089, 1.1335356126]),
    ('kfold:k=2', 'fewest', 1, 'keep=2', [4, 0, 2.0041077757, 1.8363818655])
),
actual AS (
    SELECT scheme, model, split, string_agg(candidate, ' ' ORDER BY step) FILTER (chosen) AS choice, [count(*),
           max(step), avg(score), min(score) FILTER (chosen)] AS found
    FROM tuning GROUP BY scheme, model, split
)
SELECT *, list_distance(found, known) < 1e-8 AS verdict
FROM actual FULL JOIN expected USING (scheme, model, split, choice);

-- The share of splits that kept each feature, then each feature's tie to the target.
WITH expected(scheme, model, known) AS (VALUES
    ('kfold:k=2', 'forward', [0.5, 1, 1, 0.5, 0.243435439, 0.7543119765, 0.3073883494, 0.5187507296]),
    ('kfold:k=2', 'backward', [0.5, 1, 1, 0.5, 0.243435439, 0.7543119765, 0.3073883494, 0.5187507296]),
    ('kfold:k=2', 'add', [0.5, 1, 1, 0.5, 0.243435439, 0.7543119765, 0.3073883494, 0.5187507296]),
    ('kfold:k=2', 'drop', [0, 1, 0.5, 0.5, 0.243435439, 0.7543119765, 0.3073883494, 0.5187507296]),
    ('kfold:k=2', 'filter', [0.5, 1, 0, 1, 0.243435439, 0.7543119765, 0.3073883494, 0.5187507296]),
    ('kfold:k=2', 'fewest', [0, 1, 0, 0.5, 0.243435439, 0.7543119765, 0.3073883494, 0.5187507296])
),
actual AS (
    SELECT scheme, model, list(kept / splits ORDER BY feature) || list(weight ORDER BY feature) AS found
    FROM selection GROUP BY ALL
)
SELECT *, list_distance(found, known) < 1e-8 AS verdict
FROM actual FULL JOIN expected USING (scheme, model);

-- The pooled score, the baseline and the 95% interval.
WITH expected(scheme, model, known) AS (VALUES
    ('kfold:k=2', 'forward', [2, 37, 1.4079773976, 2.0543068874, 1.2194796129, 1.5740616818]),
    ('kfold:k=2', 'backward', [2, 37, 1.4079773976, 2.0543068874, 1.2194796129, 1.5740616818]),
    ('kfold:k=2', 'add', [2, 37, 1.3981927262, 2.0543068874, 0.6463343022, 1.8687262424]),
    ('kfold:k=2', 'drop', [2, 37, 1.4612389463, 2.0543068874, 0, 2.1486696744]),
    ('kfold:k=2', 'filter', [2, 37, 1.377007255, 2.0543068874, 0, 3.944421494]),
    ('kfold:k=2', 'fewest', [2, 37, 1.4830604007, 2.0543068874, 0, 4.7287944923])
),
actual AS (
    SELECT scheme, model, [splits, n_test, pooled_rmse, baseline_rmse, low, high] AS found
    FROM result
)
SELECT *, list_distance(found, known) < 1e-8 AS verdict
FROM actual FULL JOIN expected USING (scheme, model);
