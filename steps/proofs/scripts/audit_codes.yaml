name: scripts/audit_codes
description: A value is a likely code for missing just past each bound, and not just short of it.
uses: ../each_example.yaml
with:
  after: ../../../sql/audit/summary.sql
  script: ../../../sql/audit/codes.sql
  tables: ../../../sql/proofs/scripts/audit_codes
