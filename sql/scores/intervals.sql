-- Reads pieces, uncertainty and headlines. Makes intervals, on the scale of the loss.

CREATE TABLE intervals AS
SELECT scheme, model, pooled_loss - t * sqrt(inflation * variance) AS best_loss,
       pooled_loss + t * sqrt(inflation * variance) AS worst_loss, interval_method
FROM headlines JOIN uncertainty USING (scheme)
LEFT JOIN jackknife_variances('pieces') USING (scheme, model);
