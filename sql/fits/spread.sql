-- Reads coefficients. Makes fit_vectors, level_effects and fit_blocks, by which $predictions_sql scores rows.

-- A class that a fit never saw gets a score so low that its probability is 0.
CREATE OR REPLACE TABLE fit_vectors AS
SELECT fit, split_key, is_log,
       ((row_number() OVER (ORDER BY fit) - 1) * $class_count * $term_count + 1)::INTEGER AS first_effect,
       list(coalesce(estimate, if(term = 0, -1e300, 0)) ORDER BY class, term) AS b,
       list(coalesce(centre, 0) ORDER BY term) FILTER (class = 0) AS m
FROM (
    SELECT fit, split_key, has_log_link(family, settings) AS is_log
    FROM fit_list JOIN learners USING (kind) SEMI JOIN coefficients USING (fit)
)
CROSS JOIN (SELECT class, term FROM classes, range($term_count) AS all_terms(term))
LEFT JOIN coefficients USING (fit, class, term)
LEFT JOIN split_terms USING (split_key, term)
GROUP BY fit, split_key, is_log;

CREATE OR REPLACE TABLE level_effects AS SELECT flatten(list(b ORDER BY fit)) AS effects FROM fit_vectors;

CREATE OR REPLACE TABLE fit_blocks AS
SELECT unnest(range(first_block, last_block + 1))::INTEGER AS block, fit_columns.*
FROM query($fit_columns_sql) AS fit_columns JOIN fit_vectors USING (fit) JOIN design_spans USING (split_key)
JOIN split_list USING (split_key)
WHERE role = $scored_role
  AND if(role = 'test', purpose <> 'whole' OR EXISTS (FROM classic_bootstraps), split < 30);
