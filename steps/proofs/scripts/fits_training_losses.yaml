name: scripts/fits_training_losses
description: The loss and the distance from the optimum of any slopes come from the normal equations.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/training_losses.sql
  tables: ../../../sql/proofs/scripts/fits_training_losses
