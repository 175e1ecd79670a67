-- Fit 1 is on all rows, and lacks the feature b, the square of a, the level y and the second class.
CREATE TABLE fit_list(fit, split_key, purpose, features, settings) AS VALUES
    (1, 1, 'whole', [1, 3, 4], '{}'::JSON), (2, 2, 'outer', [1, 2, 3], '{}');
CREATE TABLE classes AS SELECT range AS class FROM range(2);
CREATE TABLE features AS SELECT *, feature AS position FROM (VALUES (1, 'a'), (2, 'b'), (3, 'c'), (4, 'nan')) AS each(feature, name);
CREATE TABLE columns AS SELECT position, 'number' AS kind FROM features;
CREATE TABLE terms(term, feature, is_number, level, power) AS VALUES
    (0, NULL, true, NULL, 1), (1, 1, true, NULL, 1), (2, 2, true, NULL, 1), (4, 4, true, NULL, 1), (5, 3, false, 'x', 1),
    (6, 3, false, 'y', 1), (7, 1, true, NULL, 2);
CREATE TABLE split_terms(split_key, term, centre, scale, mean) AS VALUES
    (1, 0, 9, 2, 0), (1, 1, 5, 3, 0), (1, 4, 0, 0, 0), (1, 5, 0, 1, 0.5);
CREATE TABLE coefficients(fit, class, term, estimate) AS VALUES (1, 0, 0, 7::DOUBLE), (1, 0, 1, 2), (1, 0, 5, 3);
CREATE TABLE offered_columns(position, name, present, size) AS VALUES
    (1, 'a', 9, 'NaN'::DOUBLE), (3, 'c', 9, 0), (4, 'nan', 9, 'NaN'), (5, '', 0, NULL);
