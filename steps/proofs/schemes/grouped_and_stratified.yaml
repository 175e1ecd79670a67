name: schemes/grouped_and_stratified
description: Groups stay whole while each class is spread over the folds.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: grade
  features: b
  models: mean
  group: site
  schemes:
    - kfold:k=3,shuffle=false,label=in order
    - kfold:k=2,repeats=2,label=shuffled
    - holdout:test=0.4,repeats=2,label=hold-outs
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/grouped_and_stratified.sql
  - ../../../sql/proofs/checks/splits.sql
