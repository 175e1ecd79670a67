name: scripts/splits_rounds
description: A scheme that its rows cannot fill is refused, and one that just fits is not.
uses: ../each_example.yaml
with:
  after: ../../../sql/splits/tables.sql
  script: ../../../sql/splits/rounds.sql
  tables: ../../../sql/proofs/scripts/splits_rounds
