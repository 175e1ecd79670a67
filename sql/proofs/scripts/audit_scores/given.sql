-- Two splits train on 400 rows and test 50, of which a quarter are of the smaller class. So chance gives 3 / 200 of a
-- squared error, 3 / 200 of log loss, 2 sqrt(0.2 * 0.8 / 100) of accuracy where the largest class is 0.8 of the test
-- rows, and 0.6 / sqrt(25) of AUC. A cost, or a metric of one's own, must gain two standard errors of 0.25.
CREATE TABLE examples AS
SELECT *, gain * if(is_noted, 0.99, 1.01) AS own_gain
FROM (VALUES ('mse', 'mean', 1000, NULL, 15), ('log_loss', 'mean', 0.5, NULL, 0.015),
             ('accuracy', 'mean', -0.7, -0.8, 0.08), ('auc', 'ranks', -0.5, NULL, 0.12),
             ('cost', 'mean', 9, NULL, 0.5), ('gain', 'own', 9, NULL, 0.5))
         AS each(metric, basis, baseline_loss, constant_loss, gain), unnest([true, false]) AS sides(is_noted)
ORDER BY ALL;
CREATE TABLE headlines AS
SELECT 0 AS scheme_no, 'lpo' AS scheme, 0 AS model_no, 'linear' AS model, -1 AS pool, 2 AS splits,
       baseline_loss::DOUBLE AS baseline_loss, (least(baseline_loss, constant_loss) - own_gain)::DOUBLE AS pooled_loss
FROM this_example();
CREATE TABLE fit_losses AS SELECT *, 400 AS n_train, 50 AS n_test, 50 AS test_weight, pooled_loss + range AS loss
FROM headlines, range(2);

SET VARIABLE headline = (SELECT metric FROM this_example());
SET VARIABLE judge = (SELECT {basis: basis, needs_decision: false} FROM this_example());
SET VARIABLE target_range = {lowest: 0, highest: 1};
SET VARIABLE classifying = true;
CREATE MACRO score_of(loss) AS loss;
CREATE TABLE task AS SELECT 500 AS n;
CREATE TABLE classes AS SELECT unnest([125, 375, 0]) AS n;
CREATE TABLE constant_losses AS SELECT -1 AS pool, constant_loss FROM this_example();
CREATE TABLE uncertainty AS SELECT 'lpo' AS scheme, NULL AS cut_by, if(baseline_loss = 9, 1 / 8, NULL) AS inflation FROM this_example();
CREATE TABLE models AS SELECT 'linear' AS model, 'linear' AS kind;
