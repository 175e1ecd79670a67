name: audit/chance_copies
description: Rows that are equal by chance get no note, and a model of noise gets one.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/dice.sql
  target: y
  features: a,b
  schemes: kfold:k=3
  models: linear
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/chance_copies.sql
  - ../../../sql/proofs/checks/notes.sql
