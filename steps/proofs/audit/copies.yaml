name: audit/copies
description: Test rows with an exact copy in training are counted under each scheme.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/copies.sql
  target: y
  features: a,b
  schemes:
    - kfold:k=3
    - holdout:repeats=3
    - bootstrap:samples=2
    - loo
  models:
    - mean
    - linear
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/copies.sql
  - ../../../sql/proofs/checks/notes.sql
