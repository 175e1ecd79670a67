CREATE TABLE features AS SELECT feature, feature AS position, 'x' || feature AS name FROM range(1, 13) AS each(feature);
CREATE TABLE fit_list(fit, model_no, split_key, settings, features) AS VALUES
    (1, 1, 1, '{"select": "filter"}'::JSON, range(1, 12)), (2, 2, 1, '{"select": "filter"}', [12]);
CREATE TABLE scored_fits AS
SELECT fit, model_no, split_key, 0 AS scheme_no, 'folds' AS scheme, 'model ' || fit AS model FROM fit_list;
CREATE TABLE model_features AS SELECT model_no, range(1, 13) AS features FROM fit_list;

-- x12 is a constant, and has no weight.
CREATE TABLE feature_weights AS SELECT 1 AS split_key, feature, feature / 20 AS weight FROM features WHERE feature < 12;
