name: scripts/scores_deciding
description: Thresholds are a hundredth apart, and finer towards both ends.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/deciding.sql
  tables: ../../../sql/proofs/scripts/scores_deciding
