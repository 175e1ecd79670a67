name: models/binary
description: Logistic regression matches scikit-learn on weighted rows, with and without a penalty.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sold
  features: a,b,c,kind
  weight: visits
  schemes:
    - kfold:k=3
    - holdout:test=0.4,repeats=1,label=hold-out
  score: accuracy
  models:
    - logistic:C=0.5
    - "logistic:C=inf,features=[a,b],label=free"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/binary.sql
  - ../../../sql/proofs/checks/headline_by_accuracy.sql
  - ../../../sql/proofs/checks/training_by_accuracy.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/errors_of_classes.sql
