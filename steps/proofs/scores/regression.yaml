name: scores/regression
description: Every regression metric, and the step's own, is weighted and pooled over uneven folds.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  weight: visits
  schemes: column:name=region,label=regions
  models: linear
  metrics:
    - worst=max(abs(err))
    - bias=sum(w * err) / sum(w)
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/scores/regression.sql
  - ../../../sql/proofs/checks/every_metric.sql
  - ../../../sql/proofs/checks/per_split.sql
  - ../../../sql/proofs/checks/own_metrics.sql
