-- Reads fit_list. Replaces decided(): a fit with a threshold predicts the positive class from that probability up.

CREATE OR REPLACE VIEW fit_thresholds AS
SELECT fit, try_cast(fit_list.settings ->> 'threshold' AS DOUBLE) AS threshold
FROM fit_list JOIN models USING (model_no) WHERE decides;

CREATE OR REPLACE MACRO decided(rows) AS TABLE
SELECT * EXCLUDE (threshold) REPLACE (CASE
    WHEN threshold IS NULL OR prediction IS NULL THEN prediction
    WHEN p IS NOT NULL THEN decision(chance_of_positive(p) >= threshold)
    ELSE refuse('a threshold needs probabilities, and a model with one gives none. Select p_LABEL in its predict.sql.')
    END AS prediction)
FROM query_table(rows) LEFT JOIN fit_thresholds USING (fit);
