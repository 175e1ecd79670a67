-- Reads scope_scores, fit_sums and baseline_rows. Makes split_scores, and on the scale of the headline's loss,
-- fit_losses and headlines, which ranks each scheme's models.
-- A plain loss is the squared error, or the share of wrong classes, whatever the headline.

CREATE VIEW split_scores AS
SELECT fit, scheme, model, scope_scores.* EXCLUDE (scope) FROM pools JOIN scope_scores ON scope = fit;

CREATE MACRO plain_score(loss) AS if(getvariable('classifying'), 1 - loss, sqrt(loss * (loss > 0)::INTEGER));
SET VARIABLE plain_metric = if($classifying, 'accuracy', 'rmse');

CREATE VIEW scope_losses AS
SELECT scope, loss_of(score) AS loss FROM (SELECT scope, COLUMNS([getvariable('headline')]) AS score FROM scope_scores);

CREATE TABLE fit_losses AS
SELECT fit, pools.pool, scheme_no, scheme, model_no, model, split, n_train, n_test, train_weight, test_weight, own.loss,
       if($headline IN ('rmse', 'mse'), plain_baseline, baseline.loss) AS baseline_loss, pooled_loss AS pooled_baseline,
       train_loss, training_loss, plain_baseline
FROM fit_sums JOIN (SELECT fit, pool FROM pools) AS pools USING (fit) JOIN scope_losses AS own ON scope = fit
LEFT JOIN query(if($headline IN ('rmse', 'mse'), 'SELECT 0 AS fit, NULL::DOUBLE AS loss, loss AS pooled_loss LIMIT 0',
                   'FROM losses_of(''baseline_rows'', ''pools'')')) AS baseline USING (fit);

CREATE TABLE headlines AS
SELECT scheme_no, model_no, scheme, model, pool, count(*) AS splits, sum(n_test)::BIGINT AS n_test,
       coalesce(if(($judge).basis = 'ranks', avg(fit_losses.loss), NULL), any_value(pooled.loss)) AS pooled_loss,
       coalesce(any_value(pooled_baseline), weighted_avg(baseline_loss, test_weight)) AS baseline_loss,
       weighted_avg(train_loss, train_weight) AS train_loss,
       plain_score(weighted_avg(plain_baseline, test_weight)) AS plain_baseline,
       plain_score(weighted_avg(training_loss, train_weight)) AS plain_train, NULL::DOUBLE AS previous_loss,
       -- Models within rounding error of each other rank in the order given.
       row_number() OVER (PARTITION BY scheme ORDER BY format('{:.10e}', pooled_loss)::DOUBLE, model_no) AS rank
FROM fit_losses JOIN scope_losses AS pooled ON scope = pool GROUP BY scheme_no, model_no, scheme, model, pool;
