name: scripts/data_cases
description: Shuffled splits keep the mix of the class, of a column, or of nothing.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/cases.sql
  tables: ../../../sql/proofs/scripts/data_cases
