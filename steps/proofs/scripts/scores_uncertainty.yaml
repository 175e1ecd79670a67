name: scripts/scores_uncertainty
description: Each kind of scheme gets its own correction, or is cut into pieces, or has no interval.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/uncertainty.sql
  tables: ../../../sql/proofs/scripts/scores_uncertainty
