description: "Open the input, and turn its rows into cases: a target, and numbered features."
# Reads: nothing.
# Makes: audited, carried, carried_columns, case_lists, case_rows, cases, classes, classic_bootstraps, columns,
#   declared, exposures, features, groups, learners, metrics, models, named, offered_columns, prepared_models, refitted,
#   row_roles, schemes, series_rows, task, terms, test_rows, usable.
sql:
  - python: arcform.cv.opening:open_input
  - ../../sql/plan.sql
  - ../../sql/data/declared.sql
  - ../../sql/data/size.sql
  - {when: $is_wide, sql: ../../sql/data/pack.sql}
  - {when: $is_all_ours, sql: ../../sql/data/planning.sql}
  - ../../sql/fits/solve.sql
  - target.yaml
  - {when: $cluster IS NOT NULL, sql: ../../sql/cluster/limits.sql}
  - {when: $stratify_position IS NOT NULL, sql: ../../sql/data/strata.sql}
  - {when: "coalesce($group, $time, $key, $weight, $exposure) IS NOT NULL", sql: ../../sql/data/roles.sql}
  - ../../sql/data/features.sql
  - {when: EXISTS (FROM models WHERE is_optional), sql: ../../sql/data/optional.sql}
  - metrics.yaml
  - when: $test IS NOT NULL
    sql:
      - python: arcform.cv.final_test:read_test
      - ../../sql/data/test.sql
      - python: arcform.cv.final_overlap:check_test_overlap
      - python: arcform.cv.duplicates:create_test_hashes
      - ../../sql/audit/test_copies.sql
  - ../../sql/fits/learners.sql
  - ../../sql/fits/route.sql
  - {when: $exposure IS NOT NULL, sql: ../../sql/data/exposures.sql}
  - when: NOT $in_sql AND NOT EXISTS (FROM models WHERE kind = 'estimator')
    python: arcform.cv.opening:import_learners_ahead
  - ../../sql/data/cases.sql
  - {when: $time IS NOT NULL, python: "arcform.cv.series:create_series_rows"}
  - ../../sql/data/sample.sql
