name: audit/sorted_classes
description: Folds that follow the classes, and a class that a split cannot learn, get notes.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/drifting.sql
  target: stage
  features: x
  stratify: none
  schemes:
    - kfold:k=2,shuffle=false
    - kfold:k=5,shuffle=false
    - kfold:k=6,shuffle=false
    - kfold:k=7,shuffle=false
  models: logistic
sql:
  - ../../../sql/proofs/checks/agrees.sql
  - ../../../sql/proofs/audit/sorted_classes.sql
  - ../../../sql/proofs/checks/notes.sql
  - ../../../sql/proofs/checks/headline_by_log_loss.sql
  - ../../../sql/proofs/checks/per_class.sql
