name: refusals/ambiguous_dates
description: Dates that could be read two ways are not guessed.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: x
  time: written
fails: "has '1/02/2024' in data row 1"
