-- Uneven: the mean is 3, and without each piece it is 6, 18 / 7 and 18 / 7.
CREATE TABLE pieces AS SELECT 's' AS scheme, * FROM (VALUES
    ('even', 2, 1), ('even', 2, 2), ('even', 2, 6), ('even', 0, 9), ('even', 2, NULL),
    ('uneven', 6, 2), ('uneven', 1, 6), ('uneven', 1, 6), ('alone', 1, 5)) AS each(model, weight, loss);
