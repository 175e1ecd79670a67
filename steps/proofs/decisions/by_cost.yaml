name: decisions/by_cost
description: A threshold is chosen for the lowest cost on inner held-out predictions.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sold
  positive: "no"
  features: a,b
  weight: visits
  schemes: kfold:k=2
  inner: kfold:k=2
  cost: fp=1,fn=3
  models:
    - logistic:threshold=auto,label=auto
    - "logistic:threshold=[0.2,0.7],label=listed"
    - logistic:threshold=0.8,label=fixed
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/decisions/by_cost.sql
  - ../../../sql/proofs/checks/headline_by_cost.sql
  - ../../../sql/proofs/checks/training_by_cost.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/comparison.sql
  - ../../../sql/proofs/checks/thresholds.sql
