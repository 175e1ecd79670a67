name: refusals/infinite_feature
description: An infinite feature is refused at its first row.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x,endless
fails: "column 'endless' has the infinite value inf in data row 7"
