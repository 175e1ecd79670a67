name: models/tuned
description: Lists, automatic grids and the one-standard-error rule choose what a double loop chooses.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  weight: visits
  schemes: bootstrap:samples=2,ratio=1.5,label=bag
  inner: kfold:k=3
  models:
    - "ridge:alpha=[0.1,3,30],label=list"
    - ridge:alpha=auto,rule=1se,label=ridge
    - "lasso:alpha=auto,features=[a,b,c],label=lasso"
    - "elasticnet:alpha=auto,l1_ratio=0.4,rule=1se,features=[c,kind],label=net"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/tuned.sql
  - ../../../sql/proofs/checks/tuning.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/fits.sql
