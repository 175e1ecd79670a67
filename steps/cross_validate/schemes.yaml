description: Split the members by each scheme. This runs for the outer splits, and again for the inner ones.
sql:
  - ../../sql/splits/rounds.sql
  - when: "$group IS NOT NULL OR $kinds && ['bootstrap', 'lpo'] OR 'loo' IN $kinds AND NOT $by_leverage"
    sql: ../../sql/splits/units.sql
  - {when: "$kinds && ['kfold', 'modulo']", sql: ../../sql/splits/folds.sql}
  - when: "'holdout' IN $kinds OR 'kfold' IN $kinds AND coalesce($group, $key) IS NULL"
    sql:
      - ../../sql/splits/cells.sql
      - {when: "'kfold' IN $kinds", sql: ../../sql/splits/kfold.sql}
      - {when: "'holdout' IN $kinds", sql: ../../sql/splits/holdout.sql}
      - ../../sql/splits/cuts.sql
      - {when: $group IS NOT NULL, sql: ../../sql/splits/group_holdout.sql}
  # Plain folds, the default, need none of these.
  - when: "$kinds <> ['kfold'] OR coalesce($group, $key) IS NOT NULL"
    sql:
      - {when: "'kfold' IN $kinds AND $group IS NOT NULL", sql: ../../sql/splits/group_kfold.sql}
      - {when: $key IS NOT NULL, sql: ../../sql/splits/key_kfold.sql}
      - {when: "'modulo' IN $kinds", sql: ../../sql/splits/modulo.sql}
      - when: "'bootstrap' IN $kinds"
        sql:
          - until: NOT EXISTS (FROM full_samples)
            sql: [../../sql/splits/draws.sql, ../../sql/splits/redraw.sql]
          - ../../sql/splits/bootstrap.sql
      - {when: "'lpo' IN $kinds OR 'loo' IN $kinds AND NOT $by_leverage", sql: ../../sql/splits/leave_out.sql}
      - {when: $by_leverage, sql: ../../sql/splits/refitted.sql}
      - {when: "'forward' IN $kinds", sql: [../../sql/splits/periods.sql, ../../sql/splits/forward.sql]}
      - {when: "'column' IN $kinds", sql: ../../sql/splits/column.sql}
      - when: "'sql' IN $kinds"
        sql: [../../sql/data/named.sql, python: "arcform.cv.own_code.splits:run_scripts", ../../sql/splits/given.sql]
  - ../../sql/splits/blocks.sql
