-- Reads fit_blocks. Adds the rows that they score to predictions, which works them out each time that it is read.

CREATE OR REPLACE VIEW predictions AS
WITH undecided AS NOT MATERIALIZED (FROM query($predictions_sql) UNION ALL FROM stored_predictions)
FROM decided('undecided');
