CREATE TABLE cases AS SELECT unnest([0, 1, 2]) AS id;
CREATE TABLE shortcut_fits AS
SELECT 7 AS fit, 0 AS model_no, 1 AS id, 0 AS scheme_no, 'loo' AS scheme, 1 AS split, 1 AS round, 5 AS train_mean;

-- The second term is a constant, and so has no scale.
CREATE TABLE downdates AS
SELECT 0 AS model_no, 1 AS id, 1 AS split_key, 2 AS w, 10 AS total, 2.5 AS kappa, 10 AS pull, 0.5 AS slack,
       [2, 0]::DOUBLE[] AS d, [0.1, 0]::DOUBLE[] AS g, [-1.5, 0]::DOUBLE[] AS push, [1.5, 0]::DOUBLE[] AS b,
       [[0.05, 0], [0, 0]]::DOUBLE[][] AS inverse, [0.5, 0]::DOUBLE[] AS per_unit, [3, 8]::DOUBLE[] AS centre;
