-- One row has x = 7, y = 9 and w = 2 of 10, so d = 2, kappa = 2.5, the residual is 2, and slack is 1 - 10 * inverse.
CREATE TABLE described(model_no, alpha, inverse, y_variance, is_exact) AS VALUES
    -- Slack must be over 0.001.
    (1, 0, 0.0998::DOUBLE, 100::DOUBLE, true), (2, 0, 0.09995, 100, false),
    -- The row holds 62.5 of the target's sum of squares, which must be under 99.9% of it.
    (3, 0, 0.05, 6.26, true), (4, 0, 0.05, 6.255, false),
    -- g = 0.1, delta = -3 and push = -1.5, so the second order is at most (0.1 * 3 * 1.5 * 0.2)² = 0.0081.
    (5, 3, 0.05, 8.2e17, true), (6, 3, 0.05, 8.0e17, false);

CREATE TABLE examples(max_splits, due) AS VALUES (2, []), (1, ['loo must refit 2 influential rows']);
SET VARIABLE due = (SELECT due FROM this_example());
SET VARIABLE max_splits = (SELECT max_splits FROM this_example());

CREATE TABLE whole_solutions AS
SELECT model_no, alpha, 10::DOUBLE AS total, 4::DOUBLE AS y_mean, y_variance, 1.8::DOUBLE AS training_loss,
       [1.5::DOUBLE] AS b, [3::DOUBLE] AS centre, [0.5::DOUBLE] AS per_unit, [[inverse]] AS inverse, inverse AS trace
FROM described;
CREATE TABLE design(id, block, x1, y, w) AS VALUES (0, 0, 7, 9, 2), (1, 0, 3, 4, 0), (2, 0, 3, 4, 0.5::DOUBLE);
CREATE TABLE terms AS SELECT 1 AS term, 1 AS feature, true AS is_number;
CREATE TABLE whole_fits AS SELECT 1 AS split_key;
CREATE TABLE design_spans AS SELECT 1 AS split_key, 'train' AS role, 0 AS first_block;
CREATE TABLE refitted (id BIGINT);
