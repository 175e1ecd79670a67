-- --exposure. Reads split_rates and exposures. Makes the baseline the training rate times a row's exposure.

CREATE OR REPLACE VIEW baseline_rows AS
SELECT fit, id, w, y, rate * exposure AS prediction, p, s
FROM predictions JOIN (SELECT fit, rate FROM scored_fits JOIN split_rates USING (split_key)) USING (fit)
JOIN exposures USING (id);

UPDATE fit_sums SET plain_baseline = loss
FROM (SELECT fit, weighted_avg((y - prediction) * (y - prediction), w) AS loss FROM baseline_rows GROUP BY fit) AS exposed
WHERE exposed.fit = fit_sums.fit;
