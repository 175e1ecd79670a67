name: scripts/fits_begin
description: A job is refused past 1e14 steps.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/begin.sql
  tables: ../../../sql/proofs/scripts/fits_begin
