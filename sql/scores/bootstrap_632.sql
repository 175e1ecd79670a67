-- Reads predictions and result. Adds the .632 and .632+ estimates of RMSE or accuracy to result.
--
-- The out-of-bag loss, averaged for each row first, is too high: a sample holds 63.2% of the rows. The apparent
-- loss of the fit on all rows is too low. .632+ leans towards the former as it nears the no-information loss,
-- that of predictions paired with targets at random (Efron and Tibshirani, 1997).

CREATE MACRO row_loss(y, prediction) AS
    if(getvariable('classifying'), (y <> prediction)::DOUBLE, (y - prediction) * (y - prediction));

CREATE TABLE estimates_632 AS
WITH out_of_bag AS (
    SELECT scheme, model, model_no, weighted_avg(loss, w) AS out_of_bag
    FROM (
        SELECT scheme_no, model_no, any_value(w) AS w, avg(row_loss(y, prediction)) AS loss
        FROM predictions JOIN (FROM scored_fits SEMI JOIN classic_bootstraps USING (scheme_no)) USING (fit)
        GROUP BY scheme_no, model_no, id
    )
    JOIN headlines USING (scheme_no, model_no) GROUP BY ALL
),
whole AS MATERIALIZED (
    SELECT model_no, w, y, prediction FROM predictions JOIN fit_list USING (fit) WHERE purpose = 'whole'
),
means AS (
    SELECT model_no, sum(w) AS total, weighted_avg(row_loss(y, prediction), w) AS apparent,
           weighted_avg(y, w) AS mean_y
    FROM whole GROUP BY model_no
),
no_information AS (
    SELECT model_no, weighted_avg(pow(y - mean_y, 2) + pow(prediction - mean_y, 2), w) AS no_information
    FROM whole JOIN means USING (model_no) WHERE NOT $classifying GROUP BY model_no
    UNION ALL
    SELECT model_no, 1 - sum(actual * predicted) / pow(any_value(total), 2)
    FROM (SELECT model_no, y AS class, sum(w) AS actual FROM whole GROUP BY ALL)
    JOIN (SELECT model_no, prediction AS class, sum(w) AS predicted FROM whole GROUP BY ALL) USING (model_no, class)
    JOIN means USING (model_no) WHERE $classifying GROUP BY model_no
)
SELECT scheme, model, 0.368 * apparent + 0.632 * out_of_bag AS plain, least(out_of_bag, no_information) AS capped,
       if(capped > apparent + 1e-12 * apparent, (capped - apparent) / (no_information - apparent), 0) AS overfitting,
       plain + (capped - apparent) * 0.368 * 0.632 * overfitting / (1 - 0.368 * overfitting) AS plus
FROM out_of_bag JOIN means USING (model_no) JOIN no_information USING (model_no);

CREATE OR REPLACE TABLE result AS
FROM query(format(
    'SELECT result.*, plain_score(plain) AS b632_{0}, plain_score(plus) AS b632plus_{0}
     FROM result JOIN headlines USING (scheme, model) LEFT JOIN estimates_632 USING (scheme, model)
     ORDER BY scheme_no, scheme, model_no', $plain_metric));
