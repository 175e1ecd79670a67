name: models/selected
description: Forward, backward and filter selection keep what a greedy loop keeps.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  schemes: kfold:k=2
  inner: modulo:k=3
  models:
    - linear:select=forward,label=forward
    - linear:select=backward,label=backward
    - ridge:select=forward,keep=3,label=add
    - ridge:select=backward,keep=2,label=drop
    - linear:select=filter,label=filter
    - linear:select=filter,rule=1se,label=fewest
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/selected.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/selection.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
