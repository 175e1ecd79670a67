-- Every statement pays for each optimizer, so only those that our scripts gain by are kept. A small run spends its time
-- planning statements and waking threads, so it does still less of both.

SET VARIABLE idle_optimizers = (
    SELECT string_agg(name, ',') FROM duckdb_optimizers()
    WHERE name NOT IN ('expression_rewriter', 'filter_pushdown', 'empty_result_pullup', 'join_order', 'deliminator',
                       'unused_columns', 'column_lifetime', 'build_side_probe_side', 'cte_inlining', 'top_n')
      AND ($is_small OR name NOT IN (
          'statistics_propagation', 'common_subexpressions', 'common_aggregate', 'compressed_materialization',
          'join_filter_pushdown', 'limit_pushdown', 'reorder_filter', 'materialized_cte', 'window_rewriter'))
);
SET disabled_optimizers = getvariable('idle_optimizers');
SET threads = if(getvariable('is_small'), 1, getvariable('cores'));
