name: scripts/scores_effective_pieces
description: Pieces of unequal weight have the degrees of freedom of fewer equal ones.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/effective_pieces.sql
  tables: ../../../sql/proofs/scripts/scores_effective_pieces
