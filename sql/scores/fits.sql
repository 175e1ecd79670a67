-- Reads fit_list. Makes described_fits, with their splits' names and sizes and their losses on their training rows,
-- and scored_fits: those whose predictions are scored.

CREATE MACRO as_headline(plain_loss, otherwise) AS CASE
    WHEN getvariable('headline') IN ('rmse', 'mse') THEN plain_loss
    WHEN getvariable('headline') = 'accuracy' THEN plain_loss - 1 ELSE otherwise END;

CREATE TABLE described_fits AS
SELECT fit, purpose, model_no, model, split_key, round, scheme_no, scheme, split, n_train, n_test, test_weight,
       test_mean, test_fingerprint, train_mean, train_weight, training_loss,
       as_headline(training_loss, loss) AS train_loss
FROM (SELECT fit, model_no, split_key FROM fit_list WHERE purpose <> 'inner') JOIN split_list USING (split_key)
JOIN split_sizes USING (split_key)
JOIN models USING (model_no)
JOIN (SELECT split_key, centre + mean AS train_mean, train_weight FROM split_terms WHERE term = 0) USING (split_key)
LEFT JOIN training_losses USING (fit) LEFT JOIN training_headlines USING (fit);

CREATE TABLE scored_fits AS SELECT * EXCLUDE (purpose) FROM described_fits WHERE purpose = 'outer';
