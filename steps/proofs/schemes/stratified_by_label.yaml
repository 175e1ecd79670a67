name: schemes/stratified_by_label
description: A column of labels stratifies by its values.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  stratify: kind
  schemes:
    - kfold:k=4
    - holdout:test=5,repeats=4,label=hold-outs
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/stratified_by_label.sql
  - ../../../sql/proofs/checks/splits.sql
