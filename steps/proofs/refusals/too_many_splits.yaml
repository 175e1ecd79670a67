name: refusals/too_many_splits
description: A scheme with too many splits is refused with their number.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  schemes: lpo:p=5
fails: "makes 435,897 splits, and the limit is 100,000"
