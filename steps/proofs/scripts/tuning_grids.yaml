name: scripts/tuning_grids
description: The filter tries every count of up to 20 features, and lasso starts where every slope is 0.
uses: ../each_example.yaml
with:
  script: ../../../sql/tuning/grids.sql
  tables: ../../../sql/proofs/scripts/tuning_grids
