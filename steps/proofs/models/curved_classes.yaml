name: models/curved_classes
description: Splines and products in a model of two classes, scored in SQL.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/claims.sql
  target: claimed
  score: auc
  features: age,mileage,area
  schemes: kfold:k=3
  models:
    - "logistic:splines=3,features=[age],label=bent"
    - "logistic:C=inf,interactions=[age*mileage],features=[age,mileage],label=product"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/curved_classes.sql
  - ../../../sql/proofs/checks/headline_by_auc.sql
  - ../../../sql/proofs/checks/training_by_auc.sql
