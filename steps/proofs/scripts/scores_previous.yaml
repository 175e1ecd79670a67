name: scripts/scores_previous
description: A row's previous value is its series' latest earlier rate, times its own exposure.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/previous.sql
  tables: ../../../sql/proofs/scripts/scores_previous
