name: scripts/scores_segment_list
description: A column of over ten values is cut at its quintiles, and any other is taken by its labels.
uses: ../each_example.yaml
with:
  script: ../../../sql/scores/segment_list.sql
  tables: ../../../sql/proofs/scripts/scores_segment_list
