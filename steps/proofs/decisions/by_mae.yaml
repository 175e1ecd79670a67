name: decisions/by_mae
description: MAE as the headline tunes, and is what the baseline, the previous value and the segments are scored by.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b
  weight: visits
  time: written
  series: region
  schemes: forward:k=5,test=2
  inner: forward:k=2
  score: mae
  by: kind
  models: ["ridge:alpha=[0.5,40],label=tuned", mean]
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/decisions/by_mae.sql
  - ../../../sql/proofs/checks/headline_by_mae.sql
  - ../../../sql/proofs/checks/training_by_mae.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/comparison.sql
  - ../../../sql/proofs/checks/segments.sql
  - ../../../sql/proofs/checks/previous_by_mae.sql
