name: scripts/data_exposures
description: An exposure must be above 0, and whole numbers stay whole as times.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/roles.sql
  tables: ../../../sql/proofs/scripts/data_exposures
