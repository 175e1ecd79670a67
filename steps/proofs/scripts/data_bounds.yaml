name: scripts/data_bounds
description: A logarithm or a deviance refuses the first target that it cannot take.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/bounds.sql
  tables: ../../../sql/proofs/scripts/data_bounds
