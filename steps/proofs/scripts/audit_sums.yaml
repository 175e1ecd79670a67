name: scripts/audit_sums
description: Numbers that add up to the target are named, if the sum is plain or all but exact.
uses: ../each_example.yaml
with:
  first: ../../../sql/fits/solve.sql
  after: ../../../sql/audit/summary.sql
  script: ../../../sql/audit/sums.sql
  tables: ../../../sql/proofs/scripts/audit_sums
