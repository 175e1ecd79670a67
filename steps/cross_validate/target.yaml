description: Profile the columns, and find the task and its classes.
sql:
  - ../../sql/data/usable.sql
  - ../../sql/data/profile.sql
  - {when: EXISTS (FROM columns WHERE NOT categorical AND size > 1e100), sql: ../../sql/data/too_large.sql}
  - when: "$time IS NOT NULL AND EXISTS (FROM columns WHERE kind = 'text' AND roles && ['time', 'label-end'])"
    sql: [../../sql/data/times.sql, ../../sql/input/dates.sql]
  - ../../sql/data/target.sql
  - {when: $classifying, sql: ../../sql/data/classes.sql}
