name: audit/class_leaks
description: A feature that fixes or separates the classes is named, and one that only comes close is not.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/leaky.sql
  target: sold
  features: spy_kind,spy_apart,spy_code,fine,blurred,striped,other
  schemes: modulo:k=3
  models: mean
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/class_leaks.sql
  - ../../../sql/proofs/checks/notes.sql
