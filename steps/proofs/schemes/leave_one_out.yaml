name: schemes/leave_one_out
description: Leave-one-out from leverages equals a refit for every row, influential ones included.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/curve.sql
  target: y
  features: a,b,kind
  schemes: loo
  models:
    - mean
    - linear
    - ridge:alpha=2
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/leave_one_out.sql
  - ../../../sql/proofs/checks/sizes.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/training_by_rmse.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/notes.sql
