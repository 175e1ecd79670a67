-- Both fits have X'X = I and X'y = (3, 6, 9), and claim to come from three rows.
CREATE TABLE least_squares_fits(fit, problem, split_key, kind, alpha) AS VALUES
    (1, 1, 1, 'linear', 0), (2, 1, 1, 'ridge', 0.5);
CREATE TABLE solutions (system INTEGER, side INTEGER, x DOUBLE[]);
CREATE TABLE problem_terms AS SELECT 3 AS size;
CREATE TABLE split_sizes AS SELECT 1 AS split_key, 3 AS train_rows;
CREATE TABLE normal_equations AS
SELECT 1 AS problem, 3 AS size, i::INTEGER AS i, j::INTEGER AS j, if(i = 4, 3 * j, (i = j)::DOUBLE) AS value
FROM range(1, 5) AS rows(i), range(1, 4) AS columns(j) WHERE j <= i;
