name: audit/leaks
description: A number that gives the target away is named, and one that only comes close is not.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/leaky.sql
  target: y
  features: spy_units,rough,spy_falling,spy_rising,steps,wave,other
  schemes: kfold:k=2
  models: mean
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/leaks.sql
  - ../../../sql/proofs/checks/notes.sql
