name: scripts/scores_judging
description: A pool's loss weighs its fits' losses, and is undefined if one that has weight is.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/metrics.sql
  after: ../../../sql/scores/of_numbers.sql
  script: ../../../sql/scores/judging.sql
  tables: ../../../sql/proofs/scripts/scores_judging
