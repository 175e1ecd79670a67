name: audit/drift
description: Unshuffled folds get a note just when their means differ beyond chance.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/drifting.sql
  target: y
  features: x
  schemes:
    - kfold:k=2,shuffle=false
    - kfold:k=11,shuffle=false
    - kfold:k=12,shuffle=false
    - kfold:k=13,shuffle=false
    - kfold:k=15,shuffle=false
  models: linear
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/drift.sql
  - ../../../sql/proofs/checks/notes.sql
