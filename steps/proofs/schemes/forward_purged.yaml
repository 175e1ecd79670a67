name: schemes/forward_purged
description: A row whose label is not known before the test period does not train.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  features: b
  models: linear
  time: day
  label_end: settled
  schemes:
    - forward:k=4
    - forward:k=2,test=5,gap=1,label=gap
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/schemes/forward_purged.sql
  - ../../../sql/proofs/checks/splits.sql
  - ../../../sql/proofs/checks/notes.sql
