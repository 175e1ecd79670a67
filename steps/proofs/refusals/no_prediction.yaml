name: refusals/no_prediction
description: Every test row needs a finite prediction.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  schemes: modulo:k=2
  models: sql:path=../../../sql/proofs/models/patchy
fails: "2 of 6 test rows have no finite prediction"
