name: scripts/scores_result
description: An interval ends where its metric does, and a regression in time shows the previous value.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/result.sql
  tables: ../../../sql/proofs/scripts/scores_result
