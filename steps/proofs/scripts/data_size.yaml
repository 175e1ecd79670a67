name: scripts/data_size
description: A run is small only with few cells, few splits, and none of the user's own SQL.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/size.sql
  tables: ../../../sql/proofs/scripts/data_size
