name: refusals/constant_target
description: A constant target leaves nothing to predict.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: constant
  features: x
fails: "it is 5 in all 12 rows"
