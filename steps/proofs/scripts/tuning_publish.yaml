name: scripts/tuning_publish
description: Candidates are named by what varies, and a place on a path has one name in all splits.
uses: ../each_example.yaml
with:
  script: ../../../sql/tuning/publish.sql
  tables: ../../../sql/proofs/scripts/tuning_publish
