name: scripts/data_usable
description: Whole numbers that are classes keep every digit, and other numbers become doubles.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/usable.sql
  tables: ../../../sql/proofs/scripts/data_usable
