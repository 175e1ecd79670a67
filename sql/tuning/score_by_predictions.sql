-- Reads predictions. Adds inner_losses for the fits that have none, and their candidates' pooled_losses.

CREATE OR REPLACE TABLE inner_pools AS
SELECT fit, -candidate AS pool, model_no, split_key, kind FROM new_fits ANTI JOIN inner_losses USING (fit);

SELECT model, 'tuning ' || any_value(outer_split.scheme) || ' split ' || min(outer_split.split) AS place,
       if(bool_and(kind NOT IN ('sql', 'estimator') OR coalesce(finite = n_test AND n = n_test, false)), 'as expected',
          'a test row of an inner split has no finite prediction, or several') AS verdict
FROM inner_pools JOIN (SELECT model_no, model FROM models) USING (model_no)
LEFT JOIN (SELECT fit, count_if(isfinite(prediction)) AS finite, count(*) AS n FROM stored_predictions GROUP BY fit)
    USING (fit)
JOIN split_sizes USING (split_key) JOIN split_list USING (split_key)
JOIN split_list AS outer_split ON outer_split.split_key = split_list.population
GROUP BY model, outer_split.split_key;

CREATE OR REPLACE TABLE predicted_losses AS FROM losses_of('predictions', 'inner_pools');
INSERT INTO inner_losses SELECT fit, loss * weight, weight FROM predicted_losses;
INSERT INTO pooled_losses SELECT -pool, coalesce(min(pooled_loss), 'inf') FROM predicted_losses GROUP BY pool;

SELECT refuse(format('{} cannot be tuned by {}, which is undefined for each candidate in the training rows of a split. '
                     'Choose another --score, or another --inner.', model, $headline))
FROM pooled_losses JOIN trials USING (candidate) JOIN searches USING (search) JOIN models USING (model_no)
GROUP BY search, trials.step, model HAVING isinf(min(loss));
