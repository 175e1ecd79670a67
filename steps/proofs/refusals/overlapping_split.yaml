name: refusals/overlapping_split
description: A script's split may not train on a row that it tests.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  schemes: sql:path=../../../sql/proofs/data/overlap.sql
fails: "a row both trains and tests this split"
