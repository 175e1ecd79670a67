name: scripts/audit_count_copies
description: Copies count when they are more than columns that match by chance would give.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/count_copies.sql
  tables: ../../../sql/proofs/scripts/audit_count_copies
