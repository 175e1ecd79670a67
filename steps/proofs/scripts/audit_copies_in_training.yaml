name: scripts/audit_copies_in_training
description: Equal rows count as copies only when there are more than chance makes.
uses: ../each_example.yaml
with:
  after: ../../../sql/audit/count_copies.sql
  script: ../../../sql/audit/copies_in_training.sql
  tables: ../../../sql/proofs/scripts/audit_copies_in_training
