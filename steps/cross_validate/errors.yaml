description: "Errors: each fit's prediction for each of its test rows."
# Reads: carried_columns, classes, classic_bootstraps, coefficients, columns, curve_pieces, curve_terms, declared,
#   design, design_spans, features, fit_list, learners, left_out, leverage_rounds, models, offered_columns, refitted,
#   rounds, row_splits, schemes, split_list, split_sizes, split_terms, stored_predictions, task, terms, test_rows,
#   training_headlines, training_losses, training_predictions.
# Makes: described_fits, offered_facts, predictions, scored_fits, shortcut_fits, whole_curves, whole_products,
#   whole_terms.
sql:
  - when: $by_rows
    sql: [../../sql/fits/training_sample.sql, ../../sql/fits/spread.sql, ../../sql/fits/training_rows.sql]
  - {when: "$by_rows OR $model_kinds && ['sql', 'estimator']", sql: ../../sql/fits/training_scores.sql}
  - when: $scores_in_sql
    sql:
      - ../../sql/fits/spread.sql
      - {when: $keeps_predictions, sql: ../../sql/scores/keep_predictions.sql}
      - {when: NOT $keeps_predictions, sql: ../../sql/fits/predictions.sql}
  - ../../sql/scores/fits.sql
  - {when: $by_leverage, sql: ../../sql/fits/leverage/record.sql}
  - when: $keeps_fits
    sql:
      - ../../sql/fits/whole_terms.sql
      - {when: $has_curves, sql: ../../sql/fits/whole_curves.sql}
      - {when: $test IS NOT NULL, sql: [python: "arcform.cv.final_test:predict_test", ../../sql/scores/test.sql]}
