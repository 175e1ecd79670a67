-- Reads score_texts. Wraps $scored_sql, a query with each class's score s<class>, in the softmax: p<class> is
-- exp(s<class>) over their sum. The first of the likeliest classes is the prediction.

SET VARIABLE scored_sql = (
    SELECT format(
        'SELECT *, {} FROM (
             SELECT *, {} AS total FROM (
                 SELECT *, {}, CASE top {} END AS prediction FROM (SELECT *, greatest({}) AS top FROM ({}))))',
        string_agg(format('e{0} / total AS p{0}', class), ', '), sum_text(list('e' || class ORDER BY class)),
        string_agg(format('exp(s{0} - top) AS e{0}', class), ', '),
        string_agg(format('WHEN s{0} THEN {0}', class), ' ' ORDER BY class), string_agg('s' || class, ', '), $scored_sql)
    FROM score_texts
);
