-- Reads user_predictions, made for the rows $predicted_rows. Adds them to the fit's predictions.

INSERT INTO stored_predictions
SELECT $fit, id, w, y, prediction, p, s
FROM user_predictions LEFT JOIN (FROM fit_rows WHERE role = 'test') USING (id) WHERE $predicted_rows = 'user_test';

INSERT INTO training_predictions
SELECT $fit, id, w * times, y, prediction, p, s
FROM user_predictions JOIN (FROM fit_rows WHERE sampled) USING (id) WHERE $predicted_rows = 'user_sample';
