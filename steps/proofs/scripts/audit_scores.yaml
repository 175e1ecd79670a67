name: scripts/audit_scores
description: A gain that noise would give on so few rows is no gain.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/notation.sql
  first: ../../../sql/scores/jackknife.sql
  script: ../../../sql/audit/scores.sql
  tables: ../../../sql/proofs/scripts/audit_scores
