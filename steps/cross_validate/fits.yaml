description: "Fits: prepare each split's training rows, tune inside them, and fit each model."
# Reads: case_rows, cases, centres, classes, classic_bootstraps, columns, design, design_spans, features, learners,
#   metrics, models, named, offered_columns, refitted, rounds, row_roles, split_list, split_sizes, task, terms, usable.
# Makes: coefficients, curve_pieces, curve_terms, downdates, feature_weights, fit_list, grids, left_out, model_features,
#   placed, predictions, raw_columns, redundant_terms, searches, split_classes, split_rates, split_terms,
#   stored_predictions, swapped_predictions, swaps, training_headlines, training_losses, training_predictions,
#   trial_scores, trials, unseen_levels.
sql:
  - ../../sql/fits/tables.sql
  - {when: $has_curves, sql: ../../sql/fits/curve_terms.sql}
  - {when: $in_sql, sql: moments.yaml}
  - {when: NOT $in_sql, sql: [../../sql/fits/numpy_tables.sql, python: "arcform.cv.learners.stage:prepare"]}
  - {when: $has_thresholds, sql: ../../sql/fits/thresholded.sql}
  - when: $scores_in_sql
    sql:
      - ../../sql/fits/fit_texts.sql
      - {when: $has_curves, sql: ../../sql/fits/curve_text.sql}
      - ../../sql/fits/scorer.sql
      - ../../sql/fits/scoring_text.sql
      - {when: $classifying, sql: ../../sql/fits/softmax.sql}
      - ../../sql/fits/predictions_text.sql
  - {when: $importance, sql: ../../sql/questions/permutations.sql}
  - when: $tuning
    sql:
      - ../../sql/tuning/start.sql
      - {when: EXISTS (FROM path_fits), python: "arcform.cv.learners.stage:scale_paths"}
      - ../../sql/tuning/grids.sql
      - tuning.yaml
  - ../../sql/fits/final.sql
  - {when: $tuning, sql: ../../sql/tuning/final.sql}
  - learners.yaml
  - {when: $by_leverage, sql: [../../sql/fits/leverage/inverse.sql, ../../sql/fits/leverage/left_out.sql]}
