name: scripts/splits_leave_out
description: Leaving p rows out makes n choose p splits, which are counted before any is made.
uses: ../each_example.yaml
with:
  script: ../../../sql/splits/leave_out.sql
  tables: ../../../sql/proofs/scripts/splits_leave_out
