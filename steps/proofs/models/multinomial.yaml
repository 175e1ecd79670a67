name: models/multinomial
description: Logistic regression on three classes matches scikit-learn.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: grade
  features: a,b,kind
  schemes: kfold:k=3
  models:
    - logistic:C=4
    - "logistic:C=inf,features=[b],label=free"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/multinomial.sql
  - ../../../sql/proofs/checks/headline_by_log_loss.sql
  - ../../../sql/proofs/checks/training_by_log_loss.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/errors_of_classes.sql
