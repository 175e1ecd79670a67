-- --test. Reads test_rows and test_predictions. Adds the scheme test, whose one split trains on all of the data.

INSERT INTO schemes SELECT max(scheme_no) + 1, 'test', 'test', '{}' FROM schemes;
INSERT INTO rounds BY NAME
SELECT (SELECT max(round) + 1 FROM rounds) AS round, scheme_no, scheme, kind, settings FROM schemes WHERE kind = 'test';

SELECT refuse('a scheme is named test, which is the name of --test. Give it another label.')
FROM scored_fits WHERE scheme = 'test';

INSERT INTO scored_fits
SELECT whole.* EXCLUDE (purpose) REPLACE (
    (SELECT max(fit) FROM (SELECT fit FROM fit_list UNION ALL SELECT fit FROM scored_fits)) + 1 + model_no AS fit,
    test.round AS round, test.scheme_no AS scheme_no, 'test' AS scheme, tested.n AS n_test, tested.weight AS test_weight,
    tested.mean AS test_mean, tested.fingerprint AS test_fingerprint)
FROM described_fits AS whole, rounds AS test, (
    SELECT count(*) AS n, sum(w) AS weight, weighted_avg(y, w) AS mean, sum(fingerprint(id)) AS fingerprint FROM test_rows
) AS tested
WHERE purpose = 'whole' AND test.kind = 'test';

INSERT INTO stored_predictions
SELECT fit, id, w, y, prediction, p, s
FROM test_predictions JOIN (SELECT id, w, y FROM test_rows) USING (id) JOIN scored_fits USING (model_no)
WHERE scheme = 'test';
