-- Reads named_rows. Adds the user's own metrics to scope_scores.

CREATE OR REPLACE TABLE scope_scores AS
FROM scope_scores JOIN own_metrics_of('FROM named_rows JOIN scopes USING (fit)') USING (scope);

INSERT INTO reasons_undefined
SELECT metric, metric, 'its aggregate is NULL or not finite in the others' FROM metrics WHERE basis = 'own';
