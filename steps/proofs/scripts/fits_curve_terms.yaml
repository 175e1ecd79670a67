name: scripts/fits_curve_terms
description: Splines and products are numbered after the plain terms, up to the limit on all.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/curve_terms.sql
  tables: ../../../sql/proofs/scripts/fits_curve_terms
