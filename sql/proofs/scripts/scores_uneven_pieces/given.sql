-- Pooled, R^2 is 1 - 3 / 20. Without the first split it is 1 - 2 / 8, and without the second there is no spread.
CREATE TABLE held_out(fit, w, y, prediction) AS VALUES (1, 1, 0, 1), (2, 1, 2, 1), (2, 1, 4, 4), (2, 1, 6, 7);
CREATE TABLE scored_fits(fit, split) AS VALUES (1, 0), (2, 1);
CREATE TABLE pools AS SELECT fit, 's' AS scheme, -1 AS pool FROM scored_fits;
CREATE TABLE headlines AS SELECT 's' AS scheme, 'm' AS model, -1 AS pool, -0.85 AS pooled_loss;
CREATE TABLE uncertainty AS SELECT 's' AS scheme, NULL AS cut_by, 0.5 AS inflation;
CREATE VIEW pieces AS SELECT 's' AS scheme, 'm' AS model, split AS piece, 1 + 2 * split AS weight, 0 AS loss FROM scored_fits;
SET VARIABLE classifying = false;
SET VARIABLE headline = 'r2';
CREATE MACRO loss_of(score) AS -score;
