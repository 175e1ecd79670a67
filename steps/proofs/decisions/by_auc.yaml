name: decisions/by_auc
description: AUC as the headline tunes by its mean over the inner splits, ranks, and gets the interval.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sold
  features: a,b,c,kind
  schemes: kfold:k=3
  inner: kfold:k=2
  score: auc
  by: kind
  models:
    - "logistic:C=[0.01,30],label=tuned"
    - "logistic:features=[a],class_weight=balanced,label=balanced"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/decisions/by_auc.sql
  - ../../../sql/proofs/checks/headline_by_auc.sql
  - ../../../sql/proofs/checks/training_by_auc.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/comparison.sql
  - ../../../sql/proofs/checks/segments_of_classes.sql
