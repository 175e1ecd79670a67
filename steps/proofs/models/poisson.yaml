name: models/poisson
description: Poisson regression with exposure matches scikit-learn, and the baseline is the rate times the exposure.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/claims.sql
  target: claims
  exposure: years
  weight: policies
  features: age,mileage,area
  schemes: kfold:k=3
  models: ["poisson:alpha=0.1"]
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/poisson.sql
  - ../../../sql/proofs/checks/headline_by_poisson_deviance.sql
  - ../../../sql/proofs/checks/training_by_poisson_deviance.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/errors.sql
