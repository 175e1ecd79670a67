-- Reads case_rows and fit_sums.

CREATE TABLE all_cases AS SELECT count(*) AS all_rows, sum(fingerprint(id)) AS all_fingerprints FROM case_rows;

-- Folds test each row once in every round, and train on all the others.
SELECT scheme, if(
    kind NOT IN ('kfold', 'modulo', 'column', 'loo')
    OR sum(scored) = all_rows AND sum(fingerprint) = all_fingerprints AND bool_and(n_train + n_test = all_rows),
    'as expected', 'the folds do not test each row exactly once') AS verdict
FROM fit_sums JOIN rounds USING (round, scheme), all_cases
GROUP BY scheme, round, model, kind, all_rows, all_fingerprints;
