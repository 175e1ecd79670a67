name: scripts/overview
description: The overview says what the splits keep the mix of, where they keep any.
uses: ../each_example.yaml
with:
  script: ../../../sql/overview.sql
  tables: ../../../sql/proofs/scripts/overview
