-- Reads models and split_list. Makes new_fits: each model on each split that is not an inner one.

CREATE OR REPLACE TABLE new_fits AS
SELECT ((SELECT count(*) FROM fit_list) + row_number() OVER (ORDER BY split_key, model_no))::INTEGER AS fit,
       model_no, split_key, purpose, kind, settings, features, NULL::INTEGER AS candidate
FROM split_list, models JOIN model_features USING (model_no)
WHERE purpose <> 'inner';
