description: "Scores: each metric for each split and pooled, after the verdicts on the predictions."
# Reads: carried_columns, case_rows, classes, exposures, metrics, models, predictions, rounds, schemes, scored_fits,
#   series_rows, split_classes, split_rates, task.
# Makes: class_scores, confusion, fit_losses, fit_sums, headlines, held_out, per_class, pools, previous_losses,
#   ranking_scores, reasons_undefined, scope_scores, split_scores, tallies.
sql:
  - ../../sql/scores/scopes.sql
  - {when: NOT $classifying, sql: [../../sql/scores/regression.sql, ../../sql/scores/held_out.sql]}
  - {when: "NOT $classifying AND $headline NOT IN ('rmse', 'mse')", sql: ../../sql/scores/baseline.sql}
  - {when: getvariable('exposure') IS NOT NULL, sql: ../../sql/scores/exposed.sql}
  - {when: $classifying, sql: ../../sql/scores/classes.sql}
  - ../../sql/scores/verdicts.sql
  - {when: EXISTS (FROM models WHERE kind <> 'given'), sql: ../../sql/scores/folds_verdict.sql}
  - when: $classifying
    sql:
      - ../../sql/scores/class_scores.sql
      - {when: "($judge).needs_decision AND $headline <> 'accuracy'", sql: ../../sql/scores/constant_decisions.sql}
  - {when: $tables_are_read OR $report IS NOT NULL OR $metrics IS NOT NULL, sql: ../../sql/errors.sql}
  - {when: $metrics IS NOT NULL, sql: ../../sql/scores/own_scores.sql}
  - ../../sql/scores/headline.sql
  - {when: $time IS NOT NULL AND NOT $classifying, sql: ../../sql/scores/previous.sql}
