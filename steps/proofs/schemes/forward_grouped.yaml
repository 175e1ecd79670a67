name: schemes/forward_grouped
description: Forward splits with groups test later rows of groups that did not train.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  time: tick
  group: site
  schemes:
    - forward:k=2
    - forward:k=3,test=6,label=short
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/forward_grouped.sql
  - ../../../sql/proofs/checks/splits.sql
