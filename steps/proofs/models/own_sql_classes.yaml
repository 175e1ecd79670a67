name: models/own_sql_classes
description: Classifiers written in SQL, with or without probabilities, are tuned and judged by balanced accuracy.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sold
  features: b
  weight: visits
  group: site
  schemes: kfold:k=2
  inner: kfold:k=2
  score: balanced_accuracy
  models:
    - "sql:path=../../../sql/proofs/models/rule,cut=[2,0.4],label=rule"
    - "sql:path=../../../sql/proofs/models/ramp,cut=0.4,slope=[0.2,2],label=ramp"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/own_sql_classes.sql
  - ../../../sql/proofs/checks/headline_by_balanced_accuracy.sql
  - ../../../sql/proofs/checks/tuning.sql
