name: refusals/divided_group
description: A column's folds may not divide a group.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  group: sold
  schemes: column:name=region
fails: "group no both trains and tests this split"
