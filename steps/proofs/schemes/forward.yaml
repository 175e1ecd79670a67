name: schemes/forward
description: Forward splits follow TimeSeriesSplit over distinct days, with gaps and windows as counts or durations.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  time: written
  schemes:
    - forward:k=3
    - forward:k=2,test=4,gap=2,window=7,label=counts
    - forward:k=3,test=0.1,gap=3d,window=12d,label=durations
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/forward.sql
  - ../../../sql/proofs/checks/splits.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
