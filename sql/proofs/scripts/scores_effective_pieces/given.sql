-- The effective numbers are 16 / 4, 64 / 20 and 10609 / 10003.
CREATE TABLE described(scheme, weights, expected_df) AS VALUES
    ('even', [1, 1, 1, 1], 3), ('uneven', [3, 3, 1, 1], 2), ('dominated', [100, 1, 1, 1], 1);
CREATE TABLE uncertainty AS SELECT scheme, 3 AS df, 3.182446305284263::DOUBLE AS t FROM described;
CREATE TABLE pieces AS SELECT scheme, 'm' AS model, unnest(weights) AS weight FROM described;
