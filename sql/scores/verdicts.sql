-- Reads fit_sums. Judges the predictions before any score is shown.

-- Every test row, and no other, has one finite prediction.
SELECT scheme, model, min(split) FILTER (problem IS NOT NULL) AS split,
       coalesce(arg_min(problem, split), 'as expected') AS verdict
FROM (
    SELECT *, CASE
        WHEN (scored = n_test AND fingerprint = test_fingerprint) IS NOT true
            THEN format('{:,} predictions do not match the {:,} test rows', coalesce(scored, 0)::BIGINT, n_test)
        WHEN finite IS DISTINCT FROM scored
            THEN format('{:,} of {:,} test rows have no finite prediction. Look for a wild value in their features',
                        (scored - coalesce(finite, 0))::BIGINT, n_test)
        WHEN NOT plain_loss * test_weight < 1e150 THEN 'the errors are too large to compute with'
        END AS problem
    FROM fit_sums
)
GROUP BY scheme_no, scheme, model_no, model ORDER BY scheme_no, scheme, model_no;
