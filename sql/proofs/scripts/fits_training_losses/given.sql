-- X'X = (4 2; 2 9), X'y = (8, 12), and y'y = 100 over 4 rows. With alpha = 1, the slopes (1, -2) leave the pulls
-- 8 - 0 - 1 = 7 and 12 + 16 + 2 = 30, on terms of length 2 and 3. The third fit has no terms.
CREATE TABLE normal_equations AS
SELECT 1 AS problem, 2 AS size, * FROM (VALUES (1, 1, 4), (2, 1, 2), (2, 2, 9), (3, 1, 8), (3, 2, 12), (4, 1, 1))
    AS each(i, j, value);
CREATE TABLE least_squares_fits(fit, problem, alpha) AS VALUES (1, 1, 1), (2, 1, 0), (3, 3, 0);
CREATE TABLE slopes(fit, slot, b) AS VALUES (1, 1, 1::DOUBLE), (1, 2, -2), (2, 1, 1.5), (2, 2, 1);
CREATE TABLE fit_targets AS SELECT fit, if(fit = 3, 0, 25) AS variance, 4 AS train_weight FROM least_squares_fits;
CREATE TABLE training_losses (fit INTEGER, loss DOUBLE);
CREATE TABLE optimality (fit INTEGER, distance DOUBLE);
