description: Hand new_fits to the learners. This runs for each step of tuning, and for the final fits.
sql:
  - {when: $selecting, sql: ../../sql/tuning/filter.sql}
  - ../../sql/fits/begin.sql
  - when: $in_sql
    sql:
      - ../../sql/fits/equations.sql
      - {when: $by_leverage, sql: ../../sql/fits/leverage/units.sql}
      - ../../sql/fits/least_squares.sql
      - {when: EXISTS (FROM solutions WHERE side > 0), sql: ../../sql/fits/shortest.sql}
      - ../../sql/fits/unscale.sql
      - ../../sql/fits/training_losses.sql
  - when: NOT $in_sql
    sql:
      - python: arcform.cv.learners.stage:fit_all
      - {when: EXISTS (FROM optimality WHERE isinf(distance)), sql: ../../sql/fits/separable.sql}
  - ../../sql/fits/verdict.sql
  - {when: "'sql' IN $model_kinds", sql: [../../sql/fits/outside.sql, python: "arcform.cv.own_code.models:fit_scripts"]}
  - when: "'estimator' IN $model_kinds"
    sql: [../../sql/fits/outside.sql, python: "arcform.cv.own_code.estimators:fit_estimators"]
