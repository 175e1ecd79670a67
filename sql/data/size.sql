-- Reads source, schemes and models. Sets $is_small, and $cores, which a small run keeps for NumPy.

SET VARIABLE cores = current_setting('threads');
SET VARIABLE runs_own_code = EXISTS (
    FROM (SELECT kind FROM models UNION ALL SELECT kind FROM schemes) WHERE kind IN ('sql', 'estimator'));
-- The user's own SQL may need any optimizer, and its cost is unknown.
SET VARIABLE is_all_ours = $metrics IS NULL AND NOT $runs_own_code;
SET VARIABLE is_small = (
    SELECT $is_all_ours AND $cluster IS NULL AND NOT $importance AND bool_and(kind NOT IN ('loo', 'lpo', 'column'))
       AND sum(coalesce(settings.k, 1)::DOUBLE * coalesce(settings.repeats, settings.samples, 1)::DOUBLE) <= 30
       AND $input_rows * json_array_length($column_specs) <= 250_000
    FROM schemes
);
