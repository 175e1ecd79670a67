name: scripts/fits_least_squares
description: Without a penalty, n rows fix at most n - 1 slopes.
uses: ../each_example.yaml
with:
  after: ../../../sql/fits/solve.sql
  script: ../../../sql/fits/least_squares.sql
  tables: ../../../sql/proofs/scripts/fits_least_squares
