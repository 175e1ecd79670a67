description: Choose the headline, and make the macros that score rows.
sql:
  - ../../sql/scores/metrics.sql
  - {when: NOT $classifying, sql: ../../sql/scores/of_numbers.sql}
  - when: "NOT $classifying AND len($deviances) + coalesce(len(getvariable('target_forms')), 0) > 0"
    sql: ../../sql/data/bounds.sql
  - when: $classifying
    sql: [../../sql/scores/ranking.sql, ../../sql/scores/of_classes.sql, ../../sql/scores/deciding.sql]
  - ../../sql/data/carried.sql
  - ../../sql/scores/judging.sql
  - {when: $metrics IS NOT NULL, sql: ../../sql/scores/own_metrics.sql}
