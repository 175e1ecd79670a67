name: scripts/scores_holdout_interval
description: One hold-out's interval is Wilson's for accuracy, and otherwise t, from two rows up.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/holdout_interval.sql
  tables: ../../../sql/proofs/scripts/scores_holdout_interval
