-- Reads models, features and split_list.
-- Makes fit_list (a row for each fit of a model on a split), and the tables that the models' scripts fill.
-- A model's script reads its rows of new_fits, and adds either coefficients or stored_predictions.

CREATE OR REPLACE TABLE fit_list (
    fit INTEGER, model_no INTEGER, split_key INTEGER, purpose VARCHAR, kind VARCHAR, settings JSON, features INTEGER[],
    candidate INTEGER
);

CREATE OR REPLACE TABLE model_features AS
SELECT model_no, coalesce(list(feature ORDER BY feature) FILTER (position IN positions AND kind <> 'mean'), [])
           AS features
FROM models LEFT JOIN features ON true GROUP BY model_no;

-- A class's score is the estimate of term 0 plus, over the other terms, estimate * (value - centre).
-- A gap adds nothing. In a regression, the one class's score is the prediction.
CREATE OR REPLACE TABLE coefficients (fit INTEGER, class INTEGER, term INTEGER, estimate DOUBLE);
-- For classes, p lists the probabilities. A classifier without them may rank the rows by s, its decision scores.
CREATE OR REPLACE TABLE stored_predictions (
    fit INTEGER, id BIGINT, w DOUBLE, y DOUBLE, prediction DOUBLE, p DOUBLE[], s DOUBLE[]
);
CREATE OR REPLACE TABLE training_predictions AS FROM stored_predictions;
-- On a fit's own training rows: the mean squared error or the share of wrong classes, and any other headline's loss.
CREATE OR REPLACE TABLE training_losses (fit INTEGER, training_loss DOUBLE);
CREATE OR REPLACE TABLE training_headlines (fit INTEGER, loss DOUBLE);
-- For least squares, the strongest pull left on a scaled term; otherwise, the next step in a scaled coefficient.
CREATE OR REPLACE TABLE optimality (fit INTEGER, distance DOUBLE);
CREATE OR REPLACE TABLE redundant_terms (fit INTEGER, term INTEGER);
CREATE OR REPLACE TABLE unseen_levels (round INTEGER, term INTEGER, n BIGINT);

-- The rows of a table of predictions, with each fit's threshold applied. thresholded.sql replaces this.
CREATE OR REPLACE MACRO decided(rows) AS TABLE FROM query_table(rows);
-- Where SQL scores the rows from coefficients, predictions.sql adds those.
CREATE OR REPLACE VIEW predictions AS FROM decided('stored_predictions');

-- The terms that a fit can learn from, in the order of its equations.
CREATE OR REPLACE MACRO terms_of(fit_table) AS TABLE
SELECT fit, split_terms.*, power, row_number() OVER (PARTITION BY fit ORDER BY term)::INTEGER AS slot
FROM (
    SELECT fit, split_key, settings.degree::INTEGER AS degree, unnest(features) AS feature FROM query_table(fit_table)
)
JOIN terms USING (feature)
JOIN split_terms USING (split_key, term)
WHERE varies AND power <= coalesce(degree, 1);

SELECT refuse(format('{} keeps {} of only {}. Lower keep.', model, keep, counted(len(features), 'feature')))
FROM (
    SELECT model, features, try_cast(unnest(grid) ->> 'keep' AS INTEGER) AS keep FROM models
    JOIN model_features USING (model_no)
)
WHERE keep > len(features);
