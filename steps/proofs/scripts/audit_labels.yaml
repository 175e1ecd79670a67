name: scripts/audit_labels
description: Folding is advised only for labels that differ in case.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/labels.sql
  tables: ../../../sql/proofs/scripts/audit_labels
