name: models/least_squares
description: The mean, lines, polynomials and ridge match scikit-learn through gaps, categories and an unseen level.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c,kind
  schemes: kfold:k=4
  models:
    - mean
    - linear
    - "linear:degree=3,features=[a,b],label=cubic"
    - "linear:degree=2,features=[c,kind],label=square"
    - ridge:alpha=3
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/least_squares.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/training_by_rmse.sql
  - ../../../sql/proofs/checks/fits.sql
  - ../../../sql/proofs/checks/errors.sql
  - ../../../sql/proofs/checks/notes.sql
