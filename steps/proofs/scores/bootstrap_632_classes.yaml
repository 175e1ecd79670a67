name: scores/bootstrap_632_classes
description: The .632 estimates blend the apparent and out-of-bag errors of a classifier.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: grade
  features: a,b,c
  weight: visits
  schemes: bootstrap:samples=4
  models:
    - logistic
    - mean
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/scores/bootstrap_632_classes.sql
  - ../../../sql/proofs/checks/bootstrap_632_of_classes.sql
  - ../../../sql/proofs/checks/comparison.sql
