-- Reads held_out and intervals. Widens those of stratified splits, where class_mix.sql has no formula for what they hide.
-- Random parts of the held-out rows do vary in their mix, so an interval is at least as wide as theirs.

CREATE TABLE mixed_pools AS
SELECT pool, scheme, model, pooled_loss,
       least(20, greatest(4, least(n_test, task.n) * (SELECT min(nullif(n, 0)) / sum(n) FROM classes) / 5))::INTEGER AS parts
FROM headlines SEMI JOIN (FROM rounds WHERE kind IN ('kfold', 'holdout')) USING (scheme), task WHERE splits > 1;

CREATE TABLE mixed_parts AS
SELECT scheme, model, pooled_loss, weight, loss_of(score) AS loss FROM query(scoring_sql($judge, format(
    'SELECT 32 * pool + fingerprint({}) % parts AS scope, fit, id, w, y, prediction, p, s
     FROM held_out JOIN (SELECT fit, pool, parts FROM pools JOIN mixed_pools USING (pool)) USING (fit) {}',
    if($group IS NULL, 'id', 'unit'), if($group IS NULL, '', 'JOIN row_roles USING (id)'))))
JOIN mixed_pools ON pool = floor(scope / 32) WHERE score IS NOT NULL;

UPDATE intervals SET best_loss = least(best_loss, pooled_loss - reach), worst_loss = greatest(worst_loss, pooled_loss + reach)
FROM (
    -- The parts of a total are scaled up to the whole. They count equally, as do parts of unweighted rows.
    WITH scaled AS (
        SELECT scheme, model, if(is_total OR coalesce($group, $weight) IS NULL, 1, weight) AS weight,
               loss * if(is_total, count(*) OVER (PARTITION BY scheme, model), 1) AS loss
        FROM (
            SELECT *, abs(sum(loss) OVER (PARTITION BY scheme, model) - pooled_loss) <= 1e-9 * abs(pooled_loss) AS is_total
            FROM mixed_parts
        )
    )
    SELECT scheme, model, pooled_loss, t_95(piece_count - 1) * sqrt(variance / piece_count) AS reach
    FROM jackknife_variances('scaled') JOIN mixed_pools USING (scheme, model)
) AS wider
WHERE (wider.scheme, wider.model) = (intervals.scheme, intervals.model) AND best_loss IS NOT NULL;
