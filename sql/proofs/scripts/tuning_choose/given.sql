-- The tolerance is 1e-10 of the loss and 1e-14 of the target's variance: here 1e-8 + 2e-8.
CREATE TABLE described(search, direction, best_loss, losses, known_choice, known_done) AS VALUES
    (1, NULL, NULL, [100 + 2.5e-8, 100], 1, true),
    (2, NULL, NULL, [100 + 3.5e-8, 100], 2, true),
    (3, 'forward', 100, [100 - 2.5e-8], NULL, true),
    (4, 'forward', 100, [100 - 3.5e-8], 1, false),
    (5, 'backward', 100, [100 + 2.5e-8], 1, false),
    (6, 'backward', 100, [100 + 3.5e-8], NULL, true);

SET VARIABLE headline = 'rmse';
CREATE MACRO score_of(loss) AS sqrt(loss);
CREATE TABLE pooled_losses (candidate INTEGER, loss DOUBLE);
CREATE TABLE split_terms AS SELECT 1 AS split_key, 0 AS term, 2e6 AS variance;
CREATE TABLE searches AS
SELECT search, 1 AS split_key, direction, NULL::INTEGER AS keep, best_loss::DOUBLE AS best_loss, '{}'::JSON AS settings,
       [1, 2, 3] AS offered, [1] AS features, 0 AS step, false AS done
FROM described;
CREATE TABLE trials AS
SELECT 10 * search + generate_subscripts(losses, 1) AS candidate, search, '{}'::JSON AS settings, [1, 2] AS features
FROM described;
CREATE TABLE inner_losses AS
SELECT 10 * search + generate_subscripts(losses, 1) AS fit, unnest(losses) AS loss, 1 AS weight FROM described;
CREATE TABLE new_fits AS SELECT fit, fit AS candidate FROM inner_losses;
CREATE TABLE trial_scores (candidate INTEGER, score DOUBLE, standard_error DOUBLE, chosen BOOLEAN);
CREATE TABLE coefficients (fit INTEGER);
CREATE TABLE stored_predictions (fit INTEGER);
CREATE TABLE training_losses (fit INTEGER);
CREATE TABLE redundant_terms (fit INTEGER);
