name: scripts/scores_fits
description: A fit's training loss is on the headline's scale, and its baseline is the mean of the target.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/fits.sql
  tables: ../../../sql/proofs/scripts/scores_fits
