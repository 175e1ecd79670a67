name: scripts/fits_training_sample
description: About 10,000 rows stand for the training rows, where SQL scores them.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/training_sample.sql
  tables: ../../../sql/proofs/scripts/fits_training_sample
