-- Reads models, learners and terms. Decides where the run's models are fitted, and how the rows get there.

SET VARIABLE term_count = (SELECT count(*) FROM terms);
SET VARIABLE has_levels = EXISTS (FROM features WHERE NOT is_number);

CREATE TABLE route AS
WITH size AS (
    SELECT (SELECT n FROM task) AS n, count(*) + count_if(has_gaps) AS all_columns,
           count_if(is_number) + count_if(has_gaps) AS number_columns, bool_or(has_gaps) AS has_gaps,
           (count_if(is_number) - 1) * $max_degree AS number_terms,
           count(DISTINCT feature) FILTER (NOT is_number) AS categories
    FROM terms
),
-- What tuning or selection chooses depends on the rows, so only settings known to be harmless leave a fit plain.
asked AS (
    SELECT bool_or(needs_pairs) AS least_squares, bool_or(family IS NULL) AS has_own_code,
           EXISTS (FROM schemes WHERE kind = 'loo') AS leaves_one_out,
           bool_and(in_sql AND (family IS NULL AND NOT $selecting
                                OR NOT tuned AND list_has_all(['alpha', 'degree'], json_keys(settings))))
               AND $exposure IS NULL AS is_plain,
           bool_or(family = 'gaussian' AND (candidate ->> 'log_target') IS DISTINCT FROM 'true') AS has_lines
    FROM (SELECT *, unnest(grid) AS candidate FROM models) JOIN learners USING (kind)
)
-- DuckDB sums each pair of numbers on its own, but the levels of a long table by grouping.
SELECT least_squares, has_lines, greatest(number_columns, number_terms) <= 36
                          AND (all_columns <= 64 OR all_columns <= 250 AND n >= 100_000) AS is_narrow,
       -- Leverages are exact on columns that are the same whichever row is left out, which a gap's fill is not.
       is_plain AND NOT has_own_code AND NOT has_gaps AND (is_narrow OR n > 3000)
           AND leaves_one_out AND $group IS NULL AND NOT $classifying
           AND NOT $learning_curve AND NOT $importance AS by_leverage,
       is_plain AND (is_narrow OR by_leverage) AND NOT $classifying AS in_sql,
       8 * n * least(all_columns, number_columns + 17 * categories) AS bytes,
       NOT in_sql AND NOT $is_spread AND bytes < 4e9 AND fits_in_memory(3 * bytes) AS holds_rows
FROM size, asked;

SET VARIABLE route = (SELECT route FROM route);
SET VARIABLE least_squares = ($route).least_squares;
SET VARIABLE by_leverage = ($route).by_leverage;
SET VARIABLE in_sql = ($route).in_sql;
SET VARIABLE holds_rows = ($route).holds_rows;
-- A learner knows only its own loss. For any other headline, and for thresholds, SQL scores inner and training rows.
SET VARIABLE by_rows = $has_thresholds OR if(($judge).power IS NULL, $headline NOT IN ('rmse', 'mse', 'log_loss'),
                                             ($route).has_lines IS true);
-- Where NumPy holds the rows it scores them too, unless something else needs SQL to score them.
SET VARIABLE scores_in_sql = NOT $holds_rows OR $by_rows OR $importance OR $is_transcribed OR $max_degree > 1;
SET VARIABLE keeps_predictions = $is_small OR EXISTS (FROM classic_bootstraps);

CREATE TABLE refitted (id BIGINT);
SET VARIABLE more_to_refit = false;
