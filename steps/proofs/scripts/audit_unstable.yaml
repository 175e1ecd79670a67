name: scripts/audit_unstable
description: A split is unstable when it dwarfs the usual error and holds most of the whole.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/notation.sql
  after: ../../../sql/scores/unstable.sql
  script: ../../../sql/audit/unstable.sql
  tables: ../../../sql/proofs/scripts/audit_unstable
