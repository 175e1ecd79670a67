name: scripts/macros
description: The shared macros hold at their bounds.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/student.sql
  tables: ../../../sql/proofs/scripts/macros
