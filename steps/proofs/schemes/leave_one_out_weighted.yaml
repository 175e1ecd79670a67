name: schemes/leave_one_out_weighted
description: Leverages stay exact with weights, and with the scales that ridge learns again for each row left out.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/curve.sql
  target: y
  features: b,c
  weight: visits
  schemes:
    - loo
    - loo:label=again
  models:
    - mean
    - linear
    - ridge:alpha=0.05
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/leave_one_out_weighted.sql
  - ../../../sql/proofs/checks/sizes.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/errors.sql
