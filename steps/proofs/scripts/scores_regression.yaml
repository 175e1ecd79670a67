name: scripts/scores_regression
description: R² measures the spread about the test mean, and is undefined when that is rounding error.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/of_numbers.sql
  script: ../../../sql/scores/regression.sql
  tables: ../../../sql/proofs/scripts/scores_regression
