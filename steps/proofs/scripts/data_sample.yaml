name: scripts/data_sample
description: The audit gets about 1,000 rows from all along the data, and a rare class whole.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/sample.sql
  tables: ../../../sql/proofs/scripts/data_sample
