description: "Draws and splits: which blocks of rows train and test, outer and inner, and the verdicts on them."
# Reads: case_rows, cases, classes, classic_bootstraps, columns, declared, features, groups, refitted, row_roles,
#   schemes, task, terms, usable.
# Makes: centres, design, design_spans, leverage_rounds, listed, placed, ranges, rounds, row_splits, smaller_splits,
#   split_list, split_sizes, split_spans.
sql:
  - ../../sql/splits/tables.sql
  - when: $by_leverage OR $keeps_fits OR EXISTS (FROM classic_bootstraps)
    sql: ../../sql/splits/whole.sql
  - schemes.yaml
  - when: $learning_curve
    sql:
      - ../../sql/splits/units.sql
      - ../../sql/questions/slices.sql
      - {when: $tuning, sql: ../../sql/questions/tunable_shares.sql}
      - ../../sql/questions/smaller_splits.sql
  - {when: $tuning, sql: [../../sql/splits/inner.sql, schemes.yaml]}
  - ../../sql/splits/placed.sql
  - when: $max_degree > 1 AND EXISTS (FROM features WHERE is_number)
    sql: [../../sql/fits/chebyshev.sql, ../../sql/moments/powers.sql]
  - ../../sql/moments/centres.sql
  - ../../sql/splits/verdicts.sql
  - {when: $group IS NOT NULL, sql: ../../sql/splits/group_verdict.sql}
  - {when: $time IS NOT NULL, sql: ../../sql/splits/time_verdict.sql}
