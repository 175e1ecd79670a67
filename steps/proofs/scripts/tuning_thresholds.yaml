name: scripts/tuning_thresholds
description: The best threshold is sought from 0.0001 up, and of equal ones the nearest to a half wins.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/deciding.sql
  script: ../../../sql/tuning/thresholds.sql
  tables: ../../../sql/proofs/scripts/tuning_thresholds
