name: scripts/fits_spread
description: A class that a fit never saw can never be predicted, and a term that it lacks adds nothing.
uses: ../each_example.yaml
with:
  after: ../../../sql/fits/learners.sql
  script: ../../../sql/fits/spread.sql
  tables: ../../../sql/proofs/scripts/fits_spread
