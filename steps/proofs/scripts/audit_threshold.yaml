name: scripts/audit_threshold
description: A model that decides at 0.5 under unequal costs is noted.
uses: ../each_example.yaml
with:
  script: ../../../sql/audit/threshold.sql
  tables: ../../../sql/proofs/scripts/audit_threshold
