name: refusals/missing_group
description: Every row needs a group.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  group: site
  schemes: kfold:k=2
fails: "the group column 'site' is missing in data row 6"
