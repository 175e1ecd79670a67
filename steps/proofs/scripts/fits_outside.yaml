name: scripts/fits_outside
description: A fit outside SQL's solver sees its own columns, and about 2,000 rows give its training score.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/outside.sql
  tables: ../../../sql/proofs/scripts/fits_outside
