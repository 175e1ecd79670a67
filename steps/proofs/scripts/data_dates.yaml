name: scripts/data_dates
description: Dates in text are read in the one order that fits them all, or refused at the first misfit.
uses: ../each_example.yaml
with:
  after: ../../../sql/data/times.sql
  script: ../../../sql/input/dates.sql
  tables: ../../../sql/proofs/scripts/data_dates
