name: refusals/empty_fold
description: A fold that no key falls in is refused.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  key: sold
  schemes: kfold:k=3
fails: "no key falls in fold"
