name: schemes/keyed
description: With a key, a row's fold is a seeded hash of that key.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  key: code
  seed: 3
  schemes: kfold:k=3,repeats=2
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/keyed.sql
  - ../../../sql/proofs/checks/splits.sql
