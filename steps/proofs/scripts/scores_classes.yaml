name: scripts/scores_classes
description: Probabilities must be a distribution, a certain miss costs 52 ln 2, and ties go to the first class.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/classes.sql
  tables: ../../../sql/proofs/scripts/scores_classes
