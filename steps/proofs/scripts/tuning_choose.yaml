name: scripts/tuning_choose
description: Losses within rounding error tie, and selection stops when a step does not help.
uses: ../each_example.yaml
with:
  script: ../../../sql/tuning/choose.sql
  tables: ../../../sql/proofs/scripts/tuning_choose
