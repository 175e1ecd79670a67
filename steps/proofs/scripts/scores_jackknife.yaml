name: scripts/scores_jackknife
description: The variance of a pooled loss is that of leaving each piece out.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/jackknife.sql
  tables: ../../../sql/proofs/scripts/scores_jackknife
