name: refusals/same_repeats
description: Repeats that could not differ are refused.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  group: grade
  schemes: kfold:k=2,repeats=2
fails: "some repeats would have the same folds"
