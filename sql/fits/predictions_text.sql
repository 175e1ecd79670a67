-- Reads $scored_sql. Sets $predictions_sql, whose rows are like those of stored_predictions, and points it at the tests.

SET VARIABLE predictions_sql = format('SELECT fit, id, w, y, {}, NULL::DOUBLE[] AS s FROM ({})', CASE
    WHEN $classifying THEN format('prediction, [{}] AS p', (SELECT select_list('p{0}', class) FROM classes))
    WHEN $exposure IS NOT NULL THEN 'exp(s0) * exposure AS prediction, NULL::DOUBLE[] AS p'
    ELSE if(len($target_forms) > 0, 'if(is_log, exp(s0), s0)', 's0') || ' AS prediction, NULL::DOUBLE[] AS p'
END, $scored_sql);
SET VARIABLE scored_rows = 'design';
SET VARIABLE scored_role = 'test';
