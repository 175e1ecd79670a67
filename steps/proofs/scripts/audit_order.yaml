name: scripts/audit_order
description: Only unshuffled folds are judged for drift, by a bound on chi-squared.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/order.sql
  tables: ../../../sql/proofs/scripts/audit_order
