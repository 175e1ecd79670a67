-- Adds the training sample's predictions to training_predictions, and points the scorer back at the test rows.

INSERT INTO training_predictions FROM query($predictions_sql);
SET VARIABLE scored_rows = 'design';
SET VARIABLE scored_role = 'test';
