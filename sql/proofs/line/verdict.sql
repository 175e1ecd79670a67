-- The pooled errors of the twelve-point line, against values worked out without DuckDB.
SELECT scheme, pooled_rmse, expected.rmse AS expected_rmse,
       if((result.splits, result.n_test) = (expected.splits, expected.n_test) AND abs(pooled_rmse - rmse) < 1e-8,
          'as expected', 'the pooled RMSE or the counts are not the known ones') AS verdict
FROM result
FULL JOIN (VALUES
    ('folds', 3, 12, 0.218900778),
    ('hold-outs', 2, 6, 0.239645227),
    ('bootstrap', 3, 16, 0.23247675)
) AS expected(scheme, splits, n_test, rmse) USING (scheme);
