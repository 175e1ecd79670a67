CREATE TABLE whole_fits AS SELECT 1 AS fit, 0 AS model_no, 1 AS split_key;
CREATE TABLE terms AS SELECT term, term <> 3 AS is_number FROM range(5) AS each(term);
CREATE TABLE fit_terms(fit, term, slot, centre, mean, scale) AS VALUES
    (1, 1, 1, 10, 1, 2), (1, 3, 2, 0, 0.5, 1), (1, 4, 3, 20, 0, 4);
CREATE TABLE slopes AS SELECT fit, term, slot, 10 + slot AS b FROM fit_terms;
CREATE TABLE solutions(system, side, x) AS VALUES
    (1, 0, [11, 12, 13]), (1, -1, [4, 1, 2]), (1, -2, [1, 5, 3]), (1, -3, [2, 3, 6]);
CREATE TABLE split_terms AS SELECT 1 AS split_key, 0 AS term, 9 AS train_weight, 7 AS centre, 1 AS mean, 2 AS variance;
CREATE TABLE training_losses AS SELECT 1 AS fit, 1 AS training_loss;
CREATE TABLE least_squares_fits (fit INTEGER, alpha DOUBLE);
