name: models/own_sql
description: A model written in SQL is fitted and tuned on each split's training rows alone.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: a,b,c
  schemes: modulo:k=2
  inner: modulo:k=2
  models:
    - "sql:path=../../examples/models/line,features=[b],label=line"
    - "sql:path=../../examples/models/neighbours,k=[2,6],label=neighbours"
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/models/own_sql.sql
  - ../../../sql/proofs/checks/headline_by_rmse.sql
  - ../../../sql/proofs/checks/training_by_rmse.sql
  - ../../../sql/proofs/checks/tuning.sql
