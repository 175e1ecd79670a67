name: scripts/fits_leverage_left_out
description: The shortcut is trusted just inside each of its bounds, and not just outside.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/leverage/left_out.sql
  tables: ../../../sql/proofs/scripts/fits_leverage_left_out
