name: models/sparse_logistic
description: Logistic regression with an elastic-net penalty matches scikit-learn.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/claims.sql
  target: claimed
  features: age,mileage,area
  schemes: kfold:k=3
  models: ["logistic:C=0.8,l1_ratio=0.6"]
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/sparse_logistic.sql
  - ../../../sql/proofs/checks/headline_by_log_loss.sql
  - ../../../sql/proofs/checks/fits.sql
