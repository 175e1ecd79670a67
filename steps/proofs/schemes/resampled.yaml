name: schemes/resampled
description: Hold-outs round up, a bootstrap's row trains once for each draw, and a script's splits are taken as given.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  schemes:
    - holdout:repeats=3
    - holdout:test=1,repeats=2,label=one row
    - holdout:test=9,shuffle=false,label=last rows
    - bootstrap:samples=2
    - bootstrap:samples=2,ratio=0.7,test=0.2,label=set aside
    - sql:path=../../../sql/proofs/data/own_splits.sql,label=own
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/resampled.sql
  - ../../../sql/proofs/checks/splits.sql
  - ../../../sql/proofs/checks/draws.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/notes.sql
