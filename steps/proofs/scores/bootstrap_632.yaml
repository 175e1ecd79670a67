name: scores/bootstrap_632
description: The .632 estimates blend the apparent and out-of-bag errors of a regression.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  weight: visits
  schemes: bootstrap:samples=6
  models:
    - linear
    - "linear:features=[c],label=noise"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/scores/bootstrap_632.sql
  - ../../../sql/proofs/checks/bootstrap_632.sql
