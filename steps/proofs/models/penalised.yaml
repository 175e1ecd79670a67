name: models/penalised
description: Ridge, lasso and the elastic net match scikit-learn on weighted rows.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  weight: visits
  schemes:
    - kfold:k=3
    - holdout:repeats=1
  models:
    - ridge:alpha=8
    - "lasso:alpha=0.15,features=[a,b,c],label=lasso"
    - elasticnet:alpha=0.05,l1_ratio=0.7,label=net
    - "linear:degree=2,features=[a],label=square"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/penalised.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/notes.sql
