name: scripts/scores_ranking
description: AUC and average precision weigh rows, count ties half, and skip rows of weight 0.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/ranking.sql
  tables: ../../../sql/proofs/scripts/scores_ranking
