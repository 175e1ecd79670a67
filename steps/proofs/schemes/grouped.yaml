name: schemes/grouped
description: Every scheme keeps groups whole, and folds of groups stay balanced.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  group: site
  schemes:
    - kfold:k=3,shuffle=false,label=in order
    - kfold:k=4,label=shuffled
    - holdout:repeats=2
    - bootstrap:samples=2
    - loo
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/grouped.sql
  - ../../../sql/proofs/checks/splits.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/interval_methods.sql
