name: refusals/nothing_to_train
description: A hold-out must leave rows to train on.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  schemes:
    - holdout:test=11
    - holdout:test=0.95
fails: "tests 12 of 12 rows, which leaves none to train on"
