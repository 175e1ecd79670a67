name: scripts/audit_terms
description: Labels of two letters or more that differ only in case are noted, and lists are cut at eight.
uses: ../each_example.yaml
with:
  after: ../../../sql/audit/terms.sql
  script: ../../../sql/audit/labels.sql
  tables: ../../../sql/proofs/scripts/audit_terms
