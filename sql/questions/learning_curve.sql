-- Reads predictions and smaller_splits. Makes the published table learning_curve: the headline score by training size.

CREATE TABLE curve_fits AS
SELECT smaller.*, fit, model_no, model, n_train, n_test, train_weight, train_loss,
       -min(fit) OVER (PARTITION BY smaller.scheme, model, share) AS pool
FROM smaller_splits AS smaller JOIN described_fits USING (split_key);

SELECT scheme, model, share,
       if(bool_and(scored IS NOT DISTINCT FROM n_test), 'as expected', 'a test row has no finite prediction') AS verdict
FROM curve_fits
LEFT JOIN (SELECT fit, count_if(isfinite(prediction)) AS scored FROM predictions GROUP BY fit) USING (fit)
GROUP BY scheme, model, share;

CREATE TABLE learning_curve AS
SELECT scheme, model, share, round(avg(n_train))::BIGINT AS n_train, score_of(any_value(pooled_loss)) AS score,
       stddev_samp(score_of(loss)) AS sd, score_of(weighted_avg(train_loss, train_weight)) AS train_score
FROM (
    FROM curve_fits JOIN losses_of('predictions', 'curve_fits') USING (fit, pool)
    UNION ALL BY NAME
    SELECT 1::DOUBLE AS share, scheme_no, scheme, model_no, model, n_train, train_weight, train_loss, loss, pooled_loss
    FROM fit_losses JOIN (SELECT pool, pooled_loss FROM headlines) USING (pool) SEMI JOIN curve_fits USING (scheme)
)
GROUP BY scheme_no, scheme, model_no, model, share ORDER BY scheme_no, scheme, model_no, share;
