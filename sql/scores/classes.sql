-- Reads predictions and scored_fits. One pass.
-- Makes held_out, fit_sums, and tallies: the sums for each pair of actual and predicted class in each fit.

CREATE VIEW predicted_classes AS
SELECT fit, id, w, y::INTEGER AS y, prediction::INTEGER AS prediction, p, s FROM predictions
SEMI JOIN scored_fits USING (fit);

-- They are read more than once, but predicting again is faster than spilling to disk.
SET VARIABLE stores_classes =
    $scores_in_sql AND (SELECT fits_in_memory(sum(n_test) * (50 + 8 * $class_count)) FROM scored_fits);
CREATE TABLE stored_classes AS FROM query(if($stores_classes, 'FROM predicted_classes', 'SELECT 0'));
CREATE VIEW held_out AS FROM query_table(if($stores_classes, 'stored_classes', 'predicted_classes'));

CREATE TABLE tallies AS
FROM query(format(
    'SELECT fit, y, prediction, count(*) AS n, sum(fingerprint(id)) AS fingerprint, {},
            count_if(prediction IS NOT NULL AND (p IS NULL OR abs(list_sum(p) - 1) < 1e-5 AND list_min(p) >= 0))
                AS finite
     FROM held_out GROUP BY fit, y, prediction', $sums_sql));

-- The baseline predicts the training shares, and so the largest class, unless constant_decisions.sql finds a better one.
CREATE TABLE baselines AS
SELECT fit, list(coalesce(share, 0) ORDER BY class) AS shares, arg_max(class, (coalesce(share, 0), -class)) AS largest,
       largest AS decision
FROM scored_fits CROSS JOIN (SELECT class FROM classes) LEFT JOIN split_classes USING (split_key, class) GROUP BY fit;

-- A tally stands for its rows, unless the headline may read more of them.
CREATE VIEW baseline_rows AS
SELECT fit, id, w, y, decision AS prediction, shares AS p, NULL::DOUBLE[] AS s
FROM query(if(getvariable('judge').basis = 'own', 'FROM held_out', 'SELECT fit, 0 AS id, weight AS w, y FROM tallies'))
JOIN baselines USING (fit);

CREATE TABLE fit_sums AS
WITH sums AS (
    SELECT fit, sum(n) AS scored, sum(finite) AS finite, sum(fingerprint) AS fingerprint,
           ratio(sum(weight * (y <> prediction)::INTEGER), sum(weight)) AS plain_loss,
           ratio(sum(weight * (y <> largest)::INTEGER), sum(weight)) AS plain_baseline
    FROM tallies JOIN baselines USING (fit) GROUP BY fit
)
FROM scored_fits LEFT JOIN sums USING (fit);
