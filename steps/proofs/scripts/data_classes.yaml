name: scripts/data_classes
description: Classes sort by label, one of two is positive, and there are at most 100.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/classes.sql
  tables: ../../../sql/proofs/scripts/data_classes
