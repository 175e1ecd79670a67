name: refusals/unknown_positive
description: The positive class must be one of the classes.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: sold
  features: x
  positive: maybe
fails: "maybe is not a class. Choose no or yes."
