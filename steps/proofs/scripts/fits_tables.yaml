name: scripts/fits_tables
description: A model may keep all of its features, and no more.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/tables.sql
  tables: ../../../sql/proofs/scripts/fits_tables
