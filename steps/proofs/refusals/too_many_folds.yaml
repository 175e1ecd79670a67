name: refusals/too_many_folds
description: There cannot be more folds than rows.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  schemes:
    - kfold:k=12
    - kfold:k=13
fails: "asks for 13 folds, but there are only 12 rows"
