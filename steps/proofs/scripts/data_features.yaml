name: scripts/data_features
description: Each rule for leaving a column out holds at its bound, and so does the limit on terms.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/features.sql
  tables: ../../../sql/proofs/scripts/data_features
