-- Reads fit_blocks. Stores the predictions, where they are few or the .632 estimates will read them twice more.

INSERT INTO stored_predictions FROM query($predictions_sql);
CREATE OR REPLACE VIEW predictions AS FROM decided('stored_predictions');
