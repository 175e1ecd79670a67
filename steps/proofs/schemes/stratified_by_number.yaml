name: schemes/stratified_by_number
description: A number with many values stratifies by its quantile bins.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/long.sql
  target: y
  features: x
  stratify: size
  models: linear
  schemes:
    - kfold:k=150
    - holdout:test=0.07,repeats=3,label=hold-outs
    - loo
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/stratified_by_number.sql
  - ../../../sql/proofs/checks/sizes.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
