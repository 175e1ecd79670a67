name: scores/binary
description: Every metric of two classes is that of the chosen positive class, with ties, and NULL where undefined.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sold
  features: b,kind
  positive: "no"
  weight: visits
  schemes: modulo:k=5
  models:
    - "logistic:features=[kind],label=tied"
    - sql:path=../../../sql/proofs/models/rule,cut=0.4,label=rule
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/scores/binary.sql
  - ../../../sql/proofs/checks/every_metric.sql
  - ../../../sql/proofs/checks/confusion.sql
  - ../../../sql/proofs/checks/notes.sql
