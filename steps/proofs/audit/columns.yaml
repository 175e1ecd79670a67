name: audit/columns
description: Columns that cannot be features are left out with a note, and the others are used.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/untidy.sql
  target: y
  categorical: floor
  weight: visits
  schemes: modulo:k=5
  models: linear
sql: ../../../sql/proofs/audit/columns.sql
