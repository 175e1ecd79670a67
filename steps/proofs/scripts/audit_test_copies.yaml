name: scripts/audit_test_copies
description: Copies in a test file are noted when they are more common than those within the data.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/test_copies.sql
  tables: ../../../sql/proofs/scripts/audit_test_copies
