name: scripts/plan
description: Only samples of n draws that test the rest are classic bootstraps.
uses: ../each_example.yaml
with:
  script: ../../../sql/plan.sql
  tables: ../../../sql/proofs/scripts/plan
