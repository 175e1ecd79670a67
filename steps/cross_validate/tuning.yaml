description: Score candidates on the inner splits until every search has chosen.
sql:
  - python: arcform.cv.tuning_metrics:assign_tuning_metrics
  - until: NOT EXISTS (FROM searches WHERE NOT done)
    at_most: 2500
    sql:
      - python: arcform.cv.tuning_metrics:activate_next_metric
      - ../../sql/tuning/propose.sql
      - learners.yaml
      - when: EXISTS (FROM new_fits ANTI JOIN inner_losses USING (fit))
        sql:
          - {when: $by_rows, sql: [../../sql/fits/spread.sql, ../../sql/fits/predictions.sql]}
          - {when: $has_thresholds, sql: ../../sql/tuning/thresholds.sql}
          - ../../sql/tuning/score_by_predictions.sql
      - ../../sql/tuning/choose.sql
      - {when: $has_curves, sql: ../../sql/tuning/forget_curves.sql}
  - python: arcform.cv.tuning_metrics:activate_next_metric
