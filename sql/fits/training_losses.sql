-- Reads slopes and normal_equations. Adds training_losses and optimality for least squares, without a pass over the data.
-- With G = X'X and c = X'y, |y - Xb|^2 = y'y + b'(Gb - 2c), and at the optimum no term has a pull c - Gb - alpha b.

CREATE OR REPLACE TABLE pulls AS
WITH whole_rows AS (
    SELECT problem, size, j AS slot, i AS other, value FROM normal_equations WHERE i <= size + 1
    UNION ALL
    SELECT problem, size, i, j, value FROM normal_equations WHERE j < i AND i <= size
),
by_term AS (
    SELECT fit, alpha, whole_rows.slot, sum(value * b) AS gb, sum(value) FILTER (other > size) AS c,
           sqrt(sum(value) FILTER (other = whole_rows.slot)) AS length, sum(b) FILTER (other = whole_rows.slot) AS own_b
    FROM whole_rows JOIN least_squares_fits USING (problem)
    LEFT JOIN (SELECT fit, slot AS other, b FROM slopes) USING (fit, other) GROUP BY fit, alpha, whole_rows.slot
)
SELECT fit, sum(own_b * (gb - 2 * c)) AS change, max(abs(c - gb - alpha * own_b) / length) AS strongest,
       sum(abs(own_b) * length) AS reach
FROM by_term GROUP BY fit;

INSERT INTO training_losses
SELECT fit, greatest(variance + coalesce(change, 0) / train_weight, 0) FROM fit_targets LEFT JOIN pulls USING (fit);

INSERT INTO optimality
SELECT fit, coalesce(ratio(strongest, sqrt(variance * train_weight) + reach), 0) FROM fit_targets LEFT JOIN pulls USING (fit);
