name: scripts/data_target
description: Two numbers are classes and three a regression. A target with nothing to learn is refused.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/target.sql
  tables: ../../../sql/proofs/scripts/data_target
