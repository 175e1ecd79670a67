name: scripts/audit_levels
description: Unseen levels are counted for each feature, the most frequent first, and long lists are cut.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/levels.sql
  tables: ../../../sql/proofs/scripts/audit_levels
