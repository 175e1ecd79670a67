name: scripts/scores_metrics
description: Each metric knows which way is better, and options that do not suit the task are refused.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/metrics.sql
  tables: ../../../sql/proofs/scripts/scores_metrics
