name: scripts/audit_redundant
description: A redundant number is noted, and a redundant level is not.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/redundant.sql
  tables: ../../../sql/proofs/scripts/audit_redundant
