name: models/tuned_in_time
description: With times, the degree is tuned on inner splits that also run forward.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/curve.sql
  target: y
  features: b,c
  time: tick
  schemes: forward:k=2
  inner: forward:k=3
  models:
    - "linear:degree=[3,2,1],label=best"
    - "linear:degree=[4,3,2,1],rule=1se,label=simplest"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/tuned_in_time.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
