name: scripts/audit_positive
description: A positive class that was not chosen is noted when it is over twice the other.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/positive.sql
  tables: ../../../sql/proofs/scripts/audit_positive
