name: scripts/given_predictions
description: Predictions made elsewhere are one fit, whose baseline is the weighted mean or mix of the rows.
uses: ../each_example.yaml
with:
  script: ../../../sql/given/predictions.sql
  tables: ../../../sql/proofs/scripts/given_predictions
