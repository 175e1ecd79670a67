name: scripts/splits_column
description: A column of folds is refused when it has a gap or a single value.
uses: ../each_example.yaml
with:
  script: ../../../sql/splits/column.sql
  tables: ../../../sql/proofs/scripts/splits_column
