-- Reads models and split_list. Makes searches: one for each tuned model on each split that is not an inner one,
-- and given_grids: the settings that it is asked to try. Those with a penalty of auto are path_fits.

CREATE TABLE searches AS
SELECT row_number() OVER (ORDER BY split_key, model_no)::INTEGER AS search, model_no, split_key, kind, settings,
       settings ->> 'select' AS direction, try_cast(settings ->> 'keep' AS INTEGER) AS keep,
       features AS offered, if(direction = 'forward', [], features) AS features,
       NULL::DOUBLE AS best_loss, 0 AS step, false AS done, true AS is_active, $headline AS metric
FROM split_list, models JOIN model_features USING (model_no) WHERE purpose <> 'inner' AND tuned;

CREATE TABLE given_grids AS
SELECT row_number() OVER (ORDER BY search, place) AS fit, * FROM (
    SELECT search, split_key, kind, offered AS features, unnest(grid) AS settings, generate_subscripts(grid, 1) AS place
    FROM (SELECT search, split_key, model_no, offered FROM searches) JOIN models USING (model_no)
);

-- Ridge's path needs nothing of the rows.
CREATE VIEW path_fits AS
FROM given_grids WHERE kind NOT IN ('sql', 'estimator', 'ridge') AND 'auto' IN (settings ->> 'alpha', settings ->> 'C');
-- For each unit of weight: the strongest pull on a term at the start, and a typical row's curvature.
CREATE TABLE path_scales (fit INTEGER, strongest DOUBLE, stiffness DOUBLE);

CREATE TABLE trials (
    candidate INTEGER, search INTEGER, step INTEGER, settings JSON, features INTEGER[], changed INTEGER
);
CREATE TABLE inner_losses (fit INTEGER, loss DOUBLE, weight DOUBLE);
-- Where a candidate's loss may not be the weighted mean of its fits'.
CREATE TABLE pooled_losses (candidate INTEGER, loss DOUBLE);
CREATE TABLE trial_scores (candidate INTEGER, score DOUBLE, standard_error DOUBLE, chosen BOOLEAN);
