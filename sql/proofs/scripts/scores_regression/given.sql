CREATE TABLE predictions(fit, id, w, y, prediction) AS VALUES
    (1, 0, 1, 9::DOUBLE, 10::DOUBLE), (1, 1, 3, 13, 12),
    (2, 0, 1, 1e12 - 0.001, 1e12), (2, 1, 1, 1e12 + 0.001, 1e12);
CREATE TABLE scored_fits(fit, scheme, model, test_weight, test_mean, train_mean) AS VALUES
    (1, 'folds', 'linear', 4, 12::DOUBLE, 11::DOUBLE), (2, 'folds', 'linear', 2, 1e12, 1e12);
CREATE TABLE scopes AS SELECT fit, fit AS scope FROM scored_fits;
SET VARIABLE headline = 'mse';
SET VARIABLE sums_sql = 'sum(w) AS weight, sum(w * pow(y - prediction, 2)) AS sum_mse';
SET VARIABLE means_sql = 'sum(sum_mse) / sum(weight) AS mse';
CREATE TABLE metrics AS SELECT 'mse' AS metric, NULL::DOUBLE AS power;
