name: refusals/foreign_id
description: A script's splits may name only rows that exist.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  schemes: sql:path=../../../sql/proofs/data/past_the_end.sql
fails: "12 is not the id of a row. Ids count from 0 to 11."
