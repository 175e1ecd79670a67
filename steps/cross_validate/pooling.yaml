description: The result, and the tables that need nothing but held-out predictions.
sql:
  - ../../sql/scores/student.sql
  - ../../sql/scores/jackknife.sql
  - ../../sql/scores/notation.sql
  - ../../sql/scores/uncertainty.sql
  - when: EXISTS (FROM uncertainty WHERE cut_by IS NOT NULL)
    sql:
      - when: ($judge).from_sums IS NULL OR coalesce($group, $time) IS NOT NULL OR (SELECT count(*) > 1 FROM models)
        sql: ../../sql/scores/pieces.sql
  - when: ($judge).from_sums IS NULL OR EXISTS (SELECT 1 FROM pieces GROUP BY scheme HAVING max(weight) > 1.1 * min(weight))
    sql:
      - ../../sql/scores/effective_pieces.sql
      - {when: ($judge).basis = 'own', sql: ../../sql/scores/own_pieces.sql}
      - {when: "($judge).basis IN ('tallies', 'sum')", sql: ../../sql/scores/uneven_pieces.sql}
      - ../../sql/scores/scored_pieces.sql
  - ../../sql/scores/intervals.sql
  - when: getvariable('strata') IS NOT NULL
    sql:
      - {when: "$strata = 'class' AND ($judge).basis = 'mean'", sql: ../../sql/scores/class_mix.sql}
      # These do not depend on the mix of classes.
      - when: "$strata <> 'class' OR ($judge).basis <> 'mean' AND $headline NOT IN ('auc', 'recall', 'balanced_accuracy')"
        sql: ../../sql/scores/stratum_mix.sql
  - when: ($judge).from_sums IS NOT NULL AND EXISTS (FROM uncertainty WHERE cut_by = 'row')
    sql: ../../sql/scores/holdout_interval.sql
  - ../../sql/scores/result.sql
  - {when: NOT $classifying, sql: ../../sql/scores/unstable.sql}
  - {when: SELECT count(*) > 1 FROM models, sql: ../../sql/scores/comparison.sql}
  - {when: $by IS NOT NULL, sql: [../../sql/scores/segment_list.sql, ../../sql/scores/segments.sql]}
  - when: $classifying
    sql:
      - {when: $class_count = 2, sql: ../../sql/scores/thresholds.sql}
      - {when: $class_count <= 10, sql: ../../sql/scores/confusion_matrix.sql}
      - {when: len($rare_classes) > 0, sql: ../../sql/scores/rare_classes.sql}
