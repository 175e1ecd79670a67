description: Note what is doubtful about the scores themselves.
sql:
  - ../../sql/audit/constants.sql
  - when: SELECT bool_or(least(*COLUMNS('^defined_')) < splits) FROM over_splits JOIN headlines USING (scheme, model)
    sql: ../../sql/audit/undefined.sql
  - ../../sql/audit/scores.sql
  - {when: $time IS NOT NULL AND NOT $classifying, sql: ../../sql/audit/previous.sql}
  - {when: EXISTS (FROM unstable_fits), sql: ../../sql/audit/unstable.sql}
  - when: $class_count = 2
    sql: [../../sql/audit/positive.sql, {when: $costs IS NOT NULL, sql: ../../sql/audit/threshold.sql}]
