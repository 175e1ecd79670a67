name: scripts/audit_copies
description: The first look for copies finds one pair, and follows about 100,000 rows.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/copies.sql
  tables: ../../../sql/proofs/scripts/audit_copies
