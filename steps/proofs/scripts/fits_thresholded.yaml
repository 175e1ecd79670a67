name: scripts/fits_thresholded
description: A fit with a threshold predicts the positive class from that probability up.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/deciding.sql
  script: ../../../sql/fits/thresholded.sql
  tables: ../../../sql/proofs/scripts/fits_thresholded
