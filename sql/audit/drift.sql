-- Reads fit_sums. Notes unshuffled folds whose mean targets differ far more than chance allows.
-- The spread between folds, over the variance within them, is about chi-squared.

INSERT INTO notes
SELECT 'ordered_folds', ordered_folds_message(
    scheme, format('its mean runs from {} across them',
                   array_to_string(format_numbers([min(test_mean), max(test_mean)]), ' to ')))
FROM (
    SELECT *, sum(test_weight * test_mean) OVER one / sum(test_weight) OVER one AS grand_mean
    FROM fit_sums SEMI JOIN unshuffled_rounds USING (round)
    WHERE model_no = 0 WINDOW one AS (PARTITION BY scheme)
)
GROUP BY scheme
HAVING sum(n_test) > count(*) AND beyond_chance(
    sum(test_weight * pow(test_mean - grand_mean, 2)) / sum(spread) * (sum(n_test) - count(*)), count(*) - 1);
