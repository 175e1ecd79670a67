description: Note what looks wrong with the data or the estimate.
# Reads: audited, case_lists, class_scores, classes, declared, features, fit_list, fit_losses, fit_sums, headlines,
#   held_out, models, over_splits, per_class, placed, pools, prepared_models, previous_losses, ranking_scores,
#   reasons_undefined, redundant_terms, rounds, schemes, scored_fits, split_classes, split_list, split_scores,
#   split_spans, split_terms, tallies, task, terms, uncertainty, unseen_levels, unstable_fits, usable.
# Makes: notes.
sql:
  - {when: EXISTS (FROM unseen_levels), sql: ../../sql/audit/levels.sql}
  - ../../sql/audit/terms.sql
  - {when: EXISTS (FROM redundant_terms JOIN terms USING (term) WHERE is_number), sql: ../../sql/audit/redundant.sql}
  - {when: $has_levels OR $classifying, sql: ../../sql/audit/labels.sql}
  - doubts.yaml
  - ../../sql/audit/order.sql
  - {when: NOT $classifying AND EXISTS (FROM unshuffled_rounds), sql: ../../sql/audit/drift.sql}
  - {when: $classifying, sql: ../../sql/audit/classes.sql}
  - {when: $scores_in_sql, sql: ../../sql/audit/sample.sql}
  - ../../sql/audit/summary.sql
  - {when: $models IS NULL AND NOT $classifying AND $exposure IS NULL, sql: ../../sql/audit/shape.sql}
  - {when: EXISTS (FROM leak_suspects), sql: ../../sql/audit/leaks.sql}
  - {when: SELECT NOT $classifying AND count_if(is_number) > 1 FROM features, sql: ../../sql/audit/sums.sql}
  - {when: EXISTS (FROM code_suspects), sql: ../../sql/audit/codes.sql}
  - ../../sql/audit/copies.sql
  - when: $has_copies
    sql:
      - python: arcform.cv.duplicates:create_compared_rows
      - ../../sql/audit/count_copies.sql
      - {when: EXISTS (FROM copied), sql: [../../sql/audit/near_copies.sql, ../../sql/audit/copies_in_training.sql]}
  - {when: "EXISTS (FROM declared WHERE may_group AND kind IN ('number', 'text'))", sql: ../../sql/audit/groups.sql}
  - ../../sql/audit/merge.sql
