name: scripts/audit_groups
description: An id is a likely group if it names enough people, or if the target follows it beyond chance.
uses: ../each_example.yaml
with:
  after: ../../../sql/audit/order.sql
  script: ../../../sql/audit/groups.sql
  tables: ../../../sql/proofs/scripts/audit_groups
