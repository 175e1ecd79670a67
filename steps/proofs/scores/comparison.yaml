name: scores/comparison
description: Models are ranked, and tested against the best on the same splits.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  schemes:
    - kfold:k=6,repeats=3,label=even
    - kfold:k=7,label=odd
    - bootstrap:samples=2
  models:
    - mean
    - linear
    - ridge:alpha=0
    - ridge:alpha=300
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/scores/comparison.sql
  - ../../../sql/proofs/checks/comparison.sql
  - ../../../sql/proofs/checks/notes.sql
