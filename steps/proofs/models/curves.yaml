name: models/curves
description: Splines, interactions and a log target match scikit-learn, when SQL scores the rows.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/claims.sql
  target: price
  weight: policies
  score: mae
  features: age,mileage,area
  schemes: kfold:k=3
  models:
    - ridge:alpha=0.5,splines=3,label=bent
    - "linear:interactions=[age*mileage],features=[age,mileage],log_target=true,label=product"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/curves.sql
  - ../../../sql/proofs/checks/headline_by_mae.sql
  - ../../../sql/proofs/checks/training_by_mae.sql
  - ../../../sql/proofs/checks/fits.sql
