name: scripts/data_strata
description: A number with over ten values is cut into bins of twenty rows, and labels stop at 1,000.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/strata.sql
  tables: ../../../sql/proofs/scripts/data_strata
