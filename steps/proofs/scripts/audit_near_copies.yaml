name: scripts/audit_near_copies
description: Copies are put down to chance when near misses are at least half as many.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/near_copies.sql
  tables: ../../../sql/proofs/scripts/audit_near_copies
