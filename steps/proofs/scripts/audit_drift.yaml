name: scripts/audit_drift
description: Unshuffled folds are noted when their means differ beyond chance.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/notation.sql
  after: ../../../sql/audit/order.sql
  script: ../../../sql/audit/drift.sql
  tables: ../../../sql/proofs/scripts/audit_drift
