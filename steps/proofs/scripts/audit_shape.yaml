name: scripts/audit_shape
description: Counts and long tails are noted past their bounds on skewness.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/shape.sql
  tables: ../../../sql/proofs/scripts/audit_shape
