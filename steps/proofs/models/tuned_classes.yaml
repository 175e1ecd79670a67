name: models/tuned_classes
description: Classes are tuned by inner log loss, and filtered by their ties to each feature.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: grade
  features: a,b,c,kind
  weight: visits
  schemes: kfold:k=2
  inner: kfold:k=2
  models:
    - "logistic:C=[0.03,0.3,3],rule=1se,label=list"
    - logistic:select=filter,keep=2,label=filter
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/tuned_classes.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/selection.sql
  - ../../../sql/proofs/checks/headline_by_log_loss.sql
