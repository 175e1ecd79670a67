name: refusals/negative_weight
description: A weight may be 0, but not negative.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  weight: visits
fails: "the weight column 'visits' is negative (-2) in data row 8"
