name: models/wide
description: Forty features give the same fits as scikit-learn.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/wide.sql
  target: y
  schemes: kfold:k=3
  models:
    - linear
    - lasso:alpha=0.02
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/wide.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/training_by_rmse.sql
