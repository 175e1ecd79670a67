-- Reads score_texts. Sets $fit_columns_sql, which spreads each fit's coefficients into columns, and $scored_sql, which
-- scores the table $scored_rows by them.

SET VARIABLE fit_columns_sql = (
    SELECT format('SELECT * EXCLUDE (split_key, b, m), {}, {} FROM fit_vectors{}',
                  select_list('b[{0} + 1] AS b{0}', place),
                  (SELECT select_list('m[{0} + 1] AS m{0}', term) FROM terms WHERE is_number),
                  concat(' LEFT JOIN (' || getvariable('curve_columns_sql') || ') USING (fit)'))
    FROM score_terms JOIN score_inputs ON input = a WHERE b IS NULL AND level IS NULL
);

SET VARIABLE scored_sql = (
    SELECT format(
        'SELECT *, {} FROM (
             SELECT *, {} FROM query_table(getvariable(''scored_rows'')) JOIN fit_blocks USING (block) {})',
        select_list('{1} AS s{0}', class, score),
        (SELECT select_list(if(has_gaps, 'coalesce(x{0} - m{0}, 0)', 'x{0} - m{0}') || ' AS z{0}', term)
         FROM terms WHERE is_number AND term > 0),
        if($has_levels OR $has_curves, 'LEFT JOIN level_effects ON true', ''))
    FROM score_texts
);
