name: scripts/scores_notation
description: Numbers that are read together have one notation.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/notation.sql
  tables: ../../../sql/proofs/scripts/scores_notation
