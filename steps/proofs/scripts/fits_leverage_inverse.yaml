name: scripts/fits_leverage_inverse
description: The inverse covers every term, with zeros for one that the fit does not use.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/leverage/inverse.sql
  tables: ../../../sql/proofs/scripts/fits_leverage_inverse
