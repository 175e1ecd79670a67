SET VARIABLE classifying = true;
SET VARIABLE exposure = NULL;
SET VARIABLE class_count = 2;
SET VARIABLE term_count = 3;
SET VARIABLE scored_role = 'test';
SET VARIABLE fit_columns_sql = 'SELECT fit FROM fit_vectors';
CREATE TABLE classes AS SELECT range AS class FROM range(2);
CREATE TABLE fit_list(fit, split_key, kind, settings) AS VALUES
    (1, 1, 'logistic', '{}'::JSON), (2, 1, 'poisson', '{}'), (3, 1, 'ridge', '{"log_target": true}');
CREATE TABLE coefficients AS SELECT fit, 0 AS class, unnest([0, 1]) AS term, unnest([5, 2])::DOUBLE AS estimate FROM fit_list;
CREATE TABLE split_terms AS SELECT 1 AS split_key, 1 AS term, 7 AS centre;
CREATE TABLE design_spans AS SELECT 1 AS split_key, 'test' AS role, 4 AS first_block, 5 AS last_block;
CREATE TABLE split_list AS SELECT 1 AS split_key, 'outer' AS purpose, 0 AS split;
CREATE TABLE classic_bootstraps (scheme_no INTEGER);
