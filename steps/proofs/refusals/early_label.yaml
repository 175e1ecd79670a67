name: refusals/early_label
description: A label cannot be known before its row.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: sold
  time: x
  label_end: early
fails: "the label-end column 'early' is earlier than the row's time in data row 3"
