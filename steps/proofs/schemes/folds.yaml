name: schemes/folds
description: Folds are contiguous, shuffled by the seed, dealt in turn or read from a column.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  seed: 7
  schemes:
    - kfold:k=5,shuffle=false,label=in order
    - kfold:k=3,repeats=2,label=shuffled
    - modulo:k=4
    - column:name=region
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/folds.sql
  - ../../../sql/proofs/checks/splits.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
