name: scripts/splits_whole
description: The fit on all rows has one block, which both trains and tests.
uses: ../each_example.yaml
with:
  after: ../../../sql/splits/tables.sql
  script: ../../../sql/splits/whole.sql
  tables: ../../../sql/proofs/scripts/splits_whole
