name: scores/multiclass
description: Every metric of three classes is a macro average, also in splits that lack a class.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: grade
  features: a,b
  weight: visits
  schemes: modulo:k=9
  score: accuracy
  models:
    - logistic
    - logistic:C=0.02
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/scores/multiclass.sql
  - ../../../sql/proofs/checks/every_metric.sql
  - ../../../sql/proofs/checks/per_class.sql
  - ../../../sql/proofs/checks/confusion.sql
  - ../../../sql/proofs/checks/notes.sql
