name: scripts/scores_rare_classes
description: The five rarest classes are shown, with their shares of the rows.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/rare_classes.sql
  tables: ../../../sql/proofs/scripts/scores_rare_classes
