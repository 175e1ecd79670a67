name: scripts/moments_centres
description: A split's sizes and test mean come from its blocks, and an empty side counts 0.
uses: ../each_example.yaml
with:
  script: ../../../sql/moments/centres.sql
  tables: ../../../sql/proofs/scripts/moments_centres
