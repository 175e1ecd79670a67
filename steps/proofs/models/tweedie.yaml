name: models/tweedie
description: Tweedie regression with exposure matches scikit-learn on costs with zeros.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/claims.sql
  target: cost
  exposure: years
  features: age,mileage,area
  schemes: kfold:k=3
  models: ["tweedie:power=1.3,alpha=0.2"]
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/tweedie.sql
  - ../../../sql/proofs/checks/headline_by_tweedie_deviance.sql
  - ../../../sql/proofs/checks/training_by_tweedie_deviance.sql
  - ../../../sql/proofs/checks/fits.sql
