name: scripts/moments_levels_vary
description: A level varies unless all rows or none have it.
uses: ../each_example.yaml
with:
  script: ../../../sql/moments/training.sql
  tables: ../../../sql/proofs/scripts/moments_levels_vary
