CREATE TABLE given(fit, id, w, y, prediction, p) AS VALUES
    (1, 1::BIGINT, 1, 0, 1, [0, 1]::DOUBLE[]),
    (2, 2, 2, 0, 0, [1, 0]),
    (3, 3, 1, 1, 0, [0.6, 0.41]),
    (4, 3, 1, 1, 0, [1.1, -0.1]),
    (5, 3, 1, 1, NULL, [0.5, 0.5]);
CREATE TABLE predictions AS SELECT *, NULL AS s FROM given;

-- Predictions that would not fit in memory are not stored.
CREATE TABLE examples(n_test, is_stored) AS VALUES (1_000_000, true), (4_500_000, false);
SET memory_limit = '1GB';
SET VARIABLE class_count = 2;
SET VARIABLE scores_in_sql = true;
SET VARIABLE judge = {basis: 'mean'};
SET VARIABLE sums_sql = 'sum(w) AS weight, sum(w * surprise(p[y + 1])) AS surprise';
CREATE TABLE classes AS SELECT unnest([0, 1]) AS class;
CREATE TABLE scored_fits AS SELECT fit, 1 AS split_key, w AS test_weight, n_test FROM predictions, this_example();
CREATE TABLE split_classes(split_key, class, share) AS VALUES (1, 0, 0.5), (1, 1, 0.5);
