-- Each split tests 10 rows and trains on 40. One more has no weight, and does not count.
CREATE TABLE examples(kind, splits, role, is_mean, cut_by, inflation, method) AS VALUES
    ('kfold', 4, NULL, true, NULL, 0.5, 'Nadeau'),
    ('holdout', 2, NULL, true, NULL, 0.75, 'Nadeau'),
    ('holdout', 1, NULL, true, 'row', NULL, 'test rows'),
    ('holdout', 1, 'group', true, NULL, NULL, 'Nadeau'),
    ('column', 1, NULL, true, NULL, NULL, 'Nadeau'),
    ('forward', 4, 'time', true, 'time', 0.25, 'stretches'),
    ('forward', 5, 'time', false, NULL, 0.2, 'stretches'),
    ('given', 1, 'time', true, 'time', NULL, 'stretches'),
    ('given', 1, 'group', true, 'group', NULL, 'test groups'),
    ('given', 1, NULL, true, 'row', NULL, 'test rows'),
    ('loo', 8, NULL, true, NULL, 0.125, 'left out'),
    ('loo', 8, 'group', false, NULL, 0.125, 'left out'),
    ('loo', 8, NULL, false, NULL, NULL, 'left out'),
    ('bootstrap', 8, NULL, true, NULL, NULL, 'Nadeau');
CREATE TABLE example AS FROM this_example();

SET VARIABLE time = (SELECT role FROM example WHERE role = 'time');
SET VARIABLE "group" = (SELECT role FROM example WHERE role = 'group');
SET VARIABLE judge = (SELECT {basis: 'mean', from_sums: if(is_mean, 'sums', NULL)} FROM example);
CREATE TABLE rounds AS SELECT 1 AS round, 's' AS scheme, kind FROM example;
CREATE TABLE scored_fits AS
SELECT 1 AS round, 's' AS scheme, 0 AS model_no, 10 AS n_test, 40 AS n_train, least(split, 1) AS test_weight
FROM example, range(splits + 1) AS each(split);
CREATE TABLE fit_losses (scheme VARCHAR, model VARCHAR, split INTEGER, test_weight DOUBLE, loss DOUBLE);
