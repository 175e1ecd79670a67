-- Reads the checked options, as JSON: $scheme_specs and $model_specs.
-- Makes schemes and models, one row for each that was asked for.

CREATE TABLE schemes AS
SELECT key::INTEGER AS scheme_no, value ->> 'label' AS scheme, value ->> 'kind' AS kind,
       value -> 'settings' AS settings
FROM json_each($scheme_specs);

CREATE TABLE models AS
SELECT key::INTEGER AS model_no, value ->> 'label' AS model, value ->> 'kind' AS kind,
       value -> 'settings' AS settings, (value -> 'features')::INTEGER[] AS positions, value ->> 'suits' AS suits,
       (value -> 'tuned')::BOOLEAN AS tuned, (value -> 'decides')::BOOLEAN AS decides,
       (value -> 'grid')::JSON[] AS grid, (value -> 'products')::JSON[] AS products, value ->> 'text' AS spec,
       (value -> 'is_optional')::BOOLEAN AS is_optional
FROM json_each($model_specs);

-- The models whose gaps are filled and whose levels are encoded for them.
CREATE VIEW prepared_models AS
FROM models WHERE kind NOT IN ('mean', 'sql') AND (settings ->> 'prepare') IS DISTINCT FROM 'false'
              AND (settings ->> 'estimator') IS DISTINCT FROM 'boosting';

-- The .632 estimates are defined for samples of n draws that test the rows never drawn.
CREATE VIEW classic_bootstraps AS
FROM schemes WHERE kind = 'bootstrap' AND settings.ratio::DOUBLE = 1 AND (settings ->> 'test') IS NULL;
