-- Reads predictions. Makes baseline_rows, which predict the training mean, for a headline that is no squared error.

CREATE VIEW baseline_rows AS
SELECT fit, id, w, y, train_mean AS prediction, p, s FROM predictions JOIN scored_fits USING (fit);
