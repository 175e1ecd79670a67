name: schemes/leave_out
description: Leaving out every row or pair of rows refits each time, with gaps filled afresh.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c
  models: ridge
  schemes:
    - loo
    - lpo:p=2
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/leave_out.sql
  - ../../../sql/proofs/checks/sizes.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
