name: schemes/stratified
description: Folds and hold-outs keep the mix of classes.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: grade
  features: b
  models: mean
  schemes:
    - kfold:k=4,shuffle=false,label=in order
    - kfold:k=5,label=shuffled
    - holdout:test=0.3,repeats=3,label=hold-outs
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/stratified.sql
  - ../../../sql/proofs/checks/splits.sql
  - ../../../sql/proofs/checks/headline_by_log_loss.sql
  - ../../../sql/proofs/checks/training_by_log_loss.sql
