name: scripts/predict_scores
description: New rows are scored where they have a target, unless some target is no class.
uses: ../each_example.yaml
with:
  script: ../../../sql/predict/scores.sql
  tables: ../../../sql/proofs/scripts/predict_scores
