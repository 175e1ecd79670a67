name: scripts/scores_confusion_matrix
description: The matrix names the scheme and the model only when there are several.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/confusion_matrix.sql
  tables: ../../../sql/proofs/scripts/scores_confusion_matrix
