name: scripts/scores_comparison
description: A model is worse when the paired t test says so, and rounding is no difference.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/jackknife.sql
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/comparison.sql
  tables: ../../../sql/proofs/scripts/scores_comparison
