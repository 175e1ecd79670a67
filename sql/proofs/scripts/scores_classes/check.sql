SELECT list(finite ORDER BY fit) = [1, 1, 0, 0, 0] AND list(plain_baseline ORDER BY fit) = [0, 0, 1, 1, 1] AS verdict
FROM fit_sums;

SELECT list(plain_loss ORDER BY fit)[:4] = [1, 0, 1, 1] AS verdict FROM fit_sums;

-- The fingerprints are those of the same mixer in Python.
SELECT list(fingerprint ORDER BY fit)[:3] = [856720551, 1713441102, 847678968] AS verdict FROM fit_sums;

SELECT abs(surprise / if(fit = 1, 52 * ln(2), 2 * 2 ** -52) - 1) < 1e-9 AS verdict FROM tallies WHERE fit <= 2;
SELECT is_stored = $stores_classes AS verdict FROM this_example();
