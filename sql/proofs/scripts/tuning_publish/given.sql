CREATE MACRO finite_or_null(score) AS score;
CREATE TABLE features (feature INTEGER, name VARCHAR);
CREATE TABLE split_list AS SELECT range AS split_key, range AS split, 0 AS scheme_no, 's' AS scheme, 'outer' AS purpose FROM range(2);
CREATE TABLE models(model_no, model, settings, decides) AS VALUES
    (0, 'path', '{"alpha": "auto"}'::JSON, false), (1, 'listed', '{"alpha": 1}', false);
CREATE TABLE searches AS SELECT 2 * model_no + split AS search, model_no, split_key, 'lasso' AS kind, NULL AS direction,
       'rmse' AS metric
FROM models, split_list;
-- Both choose their second candidate, which is 0.1234 in one split and twice that in the other.
CREATE TABLE trials AS
SELECT 2 * search + place AS candidate, search, 0 AS step, NULL::INTEGER AS changed, place,
       json_object('alpha', 0.1234::DOUBLE * (1 + split_key) * 10 ** (1 - place), 'l1_ratio', 1) AS settings
FROM searches, range(2) AS each(place);
CREATE VIEW grids AS FROM trials;
CREATE TABLE trial_scores AS SELECT candidate, 1 AS score, place = 1 AS chosen FROM trials;
