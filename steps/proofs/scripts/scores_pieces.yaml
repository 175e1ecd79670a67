name: scripts/scores_pieces
description: A single split is cut into random parts, whose number gives the degrees of freedom.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/pieces.sql
  tables: ../../../sql/proofs/scripts/scores_pieces
