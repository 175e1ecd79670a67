-- Reads left_out. Adds each row that was not refitted to scored_fits and stored_predictions, as a split of its own.

CREATE VIEW shortcut_fits AS
SELECT (last_fit + 1 + ((place * n + split) * model_count + model_no))::INTEGER AS fit, *
FROM left_out ANTI JOIN refitted USING (id) JOIN row_splits USING (id),
     (SELECT round, scheme_no, scheme, n, row_number() OVER (ORDER BY round) - 1 AS place FROM leverage_rounds),
     (SELECT max(fit) AS last_fit, count(DISTINCT model_no) AS model_count FROM fit_list);

INSERT INTO scored_fits BY NAME
SELECT fit, model_no, model, round, scheme_no, scheme, split, n - 1 AS n_train, 1 AS n_test, w AS test_weight,
       y AS test_mean, fingerprint(id) AS test_fingerprint, train_mean, train_weight, training_loss,
       as_headline(training_loss, train_loss) AS train_loss
FROM shortcut_fits
JOIN (SELECT model_no, model, train_loss FROM described_fits WHERE purpose = 'whole') USING (model_no);

INSERT INTO stored_predictions SELECT fit, id, w, y, prediction, NULL, NULL FROM shortcut_fits;
