-- --by. Reads row_segments and held_out. Makes the published table segments: every metric, pooled, for each segment.

CREATE TABLE segment_scopes AS
SELECT row_number() OVER (ORDER BY scheme_no, scheme, model_no, segment_no)::INTEGER AS scope, pool, segment_no, scheme,
       model, name, segment
FROM headlines, segment_list;

CREATE TABLE segment_rows AS
SELECT scope, held_out.* FROM held_out JOIN pools USING (fit) JOIN row_segments USING (id)
JOIN segment_scopes USING (pool, segment_no);

CREATE TABLE segments AS
SELECT scheme, model, segment_scopes.name AS column, segment_scopes.segment, sizes.n, scores.* EXCLUDE (scope)
FROM segment_scopes JOIN (SELECT scope, count(*) AS n FROM segment_rows GROUP BY scope) AS sizes USING (scope)
JOIN query('FROM all_scores_of(''segment_rows'')' || if($metrics IS NULL, '', ' JOIN own_metrics_of(
    ''SELECT segment_rows.*, scheme, model, split FROM segment_rows JOIN scored_fits USING (fit)'') USING (scope)'))
    AS scores USING (scope)
ORDER BY scope;

-- For a person: where the best model of each scheme does worst. A score of under ten rows says little.
CREATE TABLE worst_segments AS
FROM query(format(
    'SELECT scheme, model, "column", segment, n, "{0}" {1}
     FROM segments JOIN (SELECT scheme_no, scheme, model FROM headlines WHERE rank = 1) USING (scheme, model)
     QUALIFY row_number() OVER (PARTITION BY scheme, "column" ORDER BY n < 10, loss_of("{0}") DESC, segment) <= 5
     ORDER BY scheme_no, scheme, "column", n < 10, loss_of("{0}") DESC, segment',
    $headline, if($headline = $plain_metric, '', ', ' || $plain_metric)));
