name: scripts/fits_curve_text
description: A fit's curves and products reach the scorer for every class that is scored.
uses: ../each_example.yaml
with:
  after: ../../../sql/fits/fit_texts.sql
  script: ../../../sql/fits/curve_text.sql
  tables: ../../../sql/proofs/scripts/fits_curve_text
