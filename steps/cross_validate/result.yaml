description: "Result: the pooled scores with their intervals, and the tables that only some runs have."
# Reads: carried, carried_columns, classes, classic_bootstraps, confusion, declared, described_fits, design,
#   feature_weights, features, fit_list, fit_losses, fit_sums, grids, headlines, held_out, model_features, models,
#   per_class, pools, predictions, rounds, row_roles, scope_scores, scored_fits, searches, smaller_splits, split_list,
#   split_scores, swapped_predictions, swaps, tallies, task, terms, trial_scores, trials.
# Makes: comparison, importance, learning_curve, over_splits, result, segments, selection, thresholds, uncertainty,
#   unstable_fits.
sql:
  - pooling.yaml
  - {when: EXISTS (FROM classic_bootstraps), sql: ../../sql/scores/bootstrap_632.sql}
  - {when: $tuning, sql: ../../sql/tuning/publish.sql}
  - {when: $selecting, sql: ../../sql/tuning/selection.sql}
  - {when: $learning_curve, sql: ../../sql/questions/learning_curve.sql}
  - {when: $importance, sql: ../../sql/questions/importance.sql}
