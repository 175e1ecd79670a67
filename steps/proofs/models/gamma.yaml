name: models/gamma
description: With the gamma deviance as score, gamma regression and the ridge beside it are both tuned by it.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/claims.sql
  target: price
  features: age,mileage,area
  schemes: kfold:k=3
  score: gamma_deviance
  models: ["gamma:alpha=[0.01,3]", "ridge:alpha=[1,90]"]
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/gamma.sql
  - ../../../sql/proofs/checks/headline_by_gamma_deviance.sql
  - ../../../sql/proofs/checks/training_by_gamma_deviance.sql
  - ../../../sql/proofs/checks/tuning.sql
