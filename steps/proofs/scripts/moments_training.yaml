name: scripts/moments_training
description: Blocks merge exactly whatever their centres, gaps included, and rounding is no spread.
uses: ../each_example.yaml
with:
  after: ../../../sql/moments/merge.sql
  script: ../../../sql/moments/training.sql
  tables: ../../../sql/proofs/scripts/moments_training
