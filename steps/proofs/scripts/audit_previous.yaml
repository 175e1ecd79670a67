name: scripts/audit_previous
description: A gain over the previous value counts past two standard errors, where that value is known in time.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/jackknife.sql
  after: ../../../sql/scores/notation.sql
  script: ../../../sql/audit/previous.sql
  tables: ../../../sql/proofs/scripts/audit_previous
