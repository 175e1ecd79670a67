name: audit/few_rows_leak
description: Ten rows with three different targets are enough to name a leak.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/few.sql
  target: y
  features: spy_line,rough
  schemes: modulo:k=2
  models: mean
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/few_rows_leak.sql
  - ../../../sql/proofs/checks/notes.sql
