name: scripts/audit_leaks
description: A feature is a likely leak just past each bound, and not just short of it.
uses: ../each_example.yaml
with:
  after: ../../../sql/audit/summary.sql
  script: ../../../sql/audit/leaks.sql
  tables: ../../../sql/proofs/scripts/audit_leaks
