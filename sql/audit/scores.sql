-- Reads fit_losses and headlines. Notes a model no better than the baseline.

-- A model's gain must pass one standard error over the splits, and what noise gives one time in twenty on so few rows.
-- Where that is not known, it must pass two standard errors.
INSERT INTO notes
WITH split_gains AS (
    SELECT scheme, model, if(($judge).basis = 'ranks', 1, test_weight) AS weight, baseline_loss - loss AS loss FROM fit_losses
),
errors AS (
    SELECT scheme, model, sqrt(if(cut_by IS NULL, inflation, 1 / piece_count) * variance) AS error
    FROM jackknife_variances('split_gains') JOIN uncertainty USING (scheme)
),
sizes AS (
    SELECT scheme, model, least(sum(n_test), any_value(task.n)) AS tested,
           sqrt(coalesce(avg(n_train), tested) * tested) AS n
    FROM fit_losses, task GROUP BY scheme, model
),
gains AS (
    SELECT *, least(baseline_loss, constant_loss) AS plain_loss, greatest(error, CASE
        WHEN $headline = 'accuracy' THEN 2 * sqrt(-plain_loss * (1 + plain_loss) / tested)
        WHEN $headline IN ('log_loss', 'r2') THEN 3 / n
        WHEN ($judge).basis IN ('tallies', 'ranks') THEN 0.6 / sqrt(tested * smallest_share)
        WHEN ($judge).basis = 'own' OR $headline = 'cost' THEN coalesce(2 * error, 0)
        ELSE 3 * plain_loss / n END) AS by_chance
    FROM headlines JOIN sizes USING (scheme, model) LEFT JOIN errors USING (scheme, model)
    LEFT JOIN constant_losses USING (pool)
    SEMI JOIN (FROM models WHERE kind <> 'mean') USING (model),
         (SELECT min(nullif(n, 0)) / sum(n) AS smallest_share FROM classes)
)
SELECT 'no_better_than_baseline', format(
    '{} is no better than the baseline under {}: {} {} for always predicting {}{}.', model, scheme, $headline,
    array_to_string(format_numbers([score_of(pooled_loss), score_of(plain_loss)]), ', against '),
    CASE WHEN getvariable('exposure') IS NOT NULL THEN 'the training rate'
         WHEN NOT $classifying THEN 'the training mean' WHEN ($judge).needs_decision THEN 'one class'
         ELSE 'the shares of the classes' END,
    if(pooled_loss < plain_loss, ', a gain that chance could give', ''))
-- On rows with a single target value, the best constant is perfect.
FROM gains WHERE plain_loss - pooled_loss <= by_chance AND ($target_range).lowest < ($target_range).highest
ORDER BY scheme_no, scheme, model_no;
