name: scripts/audit_classes
description: Classes that splits lack are listed, and unshuffled folds are noted when their mixes differ beyond chance.
uses: ../each_example.yaml
with:
  after: ../../../sql/audit/order.sql
  script: ../../../sql/audit/classes.sql
  tables: ../../../sql/proofs/scripts/audit_classes
