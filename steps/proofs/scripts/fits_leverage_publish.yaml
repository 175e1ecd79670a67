name: scripts/fits_leverage_publish
description: The splits and coefficients that the shortcut never fitted are listed all the same.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/leverage/publish.sql
  tables: ../../../sql/proofs/scripts/fits_leverage_publish
