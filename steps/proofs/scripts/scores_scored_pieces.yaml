name: scripts/scores_scored_pieces
description: Only the pieces that have a score count towards the precision.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/jackknife.sql
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/scored_pieces.sql
  tables: ../../../sql/proofs/scripts/scores_scored_pieces
