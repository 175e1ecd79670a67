name: scripts/scores_uneven_pieces
description: Uneven pieces of R² become its pseudo-values.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/uneven_pieces.sql
  tables: ../../../sql/proofs/scripts/scores_uneven_pieces
