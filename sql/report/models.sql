-- Reads headlines, result and fit_losses. Makes what every part of the report starts from:
-- report_models (ranked within each scheme), report_best (the best of the first scheme), report_errors
-- (its held-out predictions), report_splits (the few splits that are drawn) and report_split_scores.

CREATE TABLE report_models AS
SELECT scheme_no, scheme, model_no, model, kind, pool, splits, n_test, score_of(headlines.pooled_loss) AS score, low, high,
       interval_method, score_of(headlines.train_loss) AS train, score_of(headlines.baseline_loss) AS baseline,
       score_of(headlines.previous_loss) AS previous, rank
FROM headlines JOIN result USING (scheme, model, splits, n_test) JOIN models USING (model_no, model);

CREATE TABLE report_best AS FROM report_models ORDER BY scheme_no, scheme, rank LIMIT 1;

CREATE VIEW report_errors AS
SELECT scheme, model, split, id, w, y, prediction, err FROM weighted_errors
SEMI JOIN report_best USING (scheme, model) WHERE w > 0;

-- At most 4 schemes, and 30 splits of each, evenly spaced.
CREATE TABLE report_splits AS
WITH numbered AS (
    SELECT scheme_no, scheme, split, split_key, n_train, n_test, count(*) OVER (PARTITION BY scheme) AS splits,
           row_number() OVER (PARTITION BY scheme ORDER BY split) - 1 AS place
    FROM scored_fits WHERE model_no = 0
)
SELECT * EXCLUDE (place) FROM numbered WHERE place * 30 % splits < 30
QUALIFY dense_rank() OVER (ORDER BY scheme_no, scheme) <= 4;

CREATE TABLE report_split_scores AS
SELECT scheme, model, split, score_of(loss) AS score FROM fit_losses SEMI JOIN report_splits USING (scheme, split);

-- The same place between 0 and 1 on every run, so that the page does not change when the data does not.
CREATE MACRO report_chance(number) AS (random_key(number % 4294967296, 1935289751, 12345) + 0.5) / 4294967296;
