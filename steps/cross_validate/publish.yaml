description: "Publish: the verdict on the notes, and what the run hands over."
# Reads: case_rows, cases, classes, classic_bootstraps, coefficients, columns, comparison, curve_pieces, curve_terms,
#   downdates, features, fit_list, headlines, held_out, importance, learners, learning_curve, listed, metrics,
#   model_features, models, notes, offered_facts, per_class, placed, pools, previous_losses, ranges, raw_columns, result,
#   rounds, row_roles, schemes, scored_fits, segments, selection, shortcut_fits, split_list, split_terms, task, terms,
#   thresholds, whole_curves, whole_products, whole_terms.
# Makes: nothing.
sql:
  # These views are made only when something will read them.
  - when: $tables_are_read OR $report IS NOT NULL
    sql:
      - ../../sql/splits/publish.sql
      - ../../sql/fits/publish.sql
      - {when: $by_leverage, sql: ../../sql/fits/leverage/publish.sql}
      - {when: EXISTS (FROM terms WHERE power > 1), sql: ../../sql/fits/plain_powers.sql}
      - {when: $has_curves, sql: ../../sql/fits/publish_curves.sql}
      - {when: len($read_in_place) > 0, sql: ../../sql/input/guard.sql}
  - when: $keeps_model
    sql:
      - ../../sql/fits/winner.sql
      - when: NOT $classifying
        sql:
          - python: arcform.cv.saved.intervals:create_error_units
          - ../../sql/predict/interpolated.sql
          - ../../sql/fits/conformal.sql
      - python: arcform.cv.saved.saving:save_model
  - ../../sql/scores/told.sql
  - ../../sql/overview.sql
  - ../../sql/scores/glance.sql
  - {when: $report IS NOT NULL, sql: [python: "arcform.cv.report.page:write_report"]}
