-- Reads design and whole_solutions. One pass.
-- Makes left_out, each row's prediction by the fit without it, and adds to refitted the rows where that is inexact.
--
-- With d a row's centred and scaled terms and g = A^-1 d, leaving the row out takes kappa d d' from A, where
-- kappa = w W / (W - w). By Sherman and Morrison the slopes become b - pull g, where
-- pull = kappa residual / slack and slack = 1 - kappa d'g. Ridge's scales change with the row too, which adds
-- delta to each number's penalty. That is corrected to first order, and the second order must be negligible.

SET VARIABLE row_vectors_sql = (
    SELECT format(
        'SELECT *, [{2}]::DOUBLE[] AS g, [{3}]::DOUBLE[] AS delta
         FROM (SELECT *, [{1}]::DOUBLE[] AS d
               FROM (SELECT id, y, w, whole_solutions.*, w * total / (total - w) AS kappa, {0}
                     FROM design SEMI JOIN whole_block USING (block), whole_solutions))',
        select_list('({1} - centre[{0}]) * per_unit[{0}] AS d{0}', term,
                    if(is_number, 'x' || term, format('(c{} = {})::DOUBLE', feature, term))),
        select_list('d{0}', term),
        select_list('list_inner_product(inverse[{0}], d)', term),
        select_list('{1}', term, if(is_number, format('alpha * (w - kappa * d{0} * d{0}) / (total - w)', term), '0')))
    FROM terms WHERE term > 0
);
SET VARIABLE pushes_sql = (
    SELECT format(
        'SELECT *, [{}]::DOUBLE[] AS push
         FROM (SELECT *, kappa * residual / slack AS pull
               FROM (SELECT *, y - y_mean - list_inner_product(coalesce(b, []), d) AS residual,
                            1 - kappa * list_inner_product(d, g) AS slack FROM ({})))',
        select_list('delta[{0}] * (b[{0}] - pull * g[{0}])', term), $row_vectors_sql)
    FROM terms WHERE term > 0
);

CREATE OR REPLACE TABLE whole_block AS
SELECT DISTINCT first_block AS block FROM design_spans SEMI JOIN whole_fits USING (split_key) WHERE role = 'train';
CREATE OR REPLACE VIEW downdates AS FROM query($pushes_sql);

CREATE OR REPLACE TABLE left_out AS
SELECT model_no, id, y, w, total - w AS train_weight, y_mean - w * (y - y_mean) / (total - w) AS train_mean,
       train_mean + total / (total - w)
           * (y - y_mean - residual - pull * list_inner_product(d, g) - list_inner_product(g, push) / slack)
               AS prediction,
       greatest(0, training_loss * total - pull * residual + alpha * pull * (2 * b_g - pull * g_g)) / (total - w)
           AS training_loss,
       (slack > 1e-3 AND w > 0 AND w < 0.999 * total AND kappa * pow(y - y_mean, 2) < 0.999 * total * y_variance
        AND g_g * list_inner_product(delta, delta) * list_inner_product(push, push)
            * pow((coalesce(trace, 0) + kappa * g_g / slack) / slack, 2) <= 1e-20 * y_variance) IS true AS exact
FROM (SELECT *, list_inner_product(g, g) AS g_g, list_inner_product(coalesce(b, []), g) AS b_g FROM downdates);

SET VARIABLE more_to_refit = EXISTS (FROM left_out ANTI JOIN refitted USING (id) WHERE NOT exact);
INSERT INTO refitted SELECT DISTINCT id FROM left_out ANTI JOIN refitted USING (id) WHERE NOT exact;

SELECT refuse(format('loo must refit {:,} influential rows one by one, and the limit is {:,}. Use kfold.', count(*),
                     $max_splits))
FROM refitted HAVING count(*) > $max_splits;
