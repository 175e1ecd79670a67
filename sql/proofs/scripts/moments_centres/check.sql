WITH expected(split_key, known) AS (VALUES
    (1, (6, 2, 2, 4, 5, 1713441102::BIGINT + 847678968)), (2, (4, 1, 0, 0, NULL, NULL)),
    (3, (0, 0, 1, 2, 5, 856720551)))
SELECT split_key, (n_train, train_rows, n_test, test_weight, test_mean, test_fingerprint) IS NOT DISTINCT FROM known
       AS verdict
FROM expected LEFT JOIN split_sizes USING (split_key);

SELECT list(block ORDER BY block) = [0, 1] AS verdict FROM centres WHERE trains;
