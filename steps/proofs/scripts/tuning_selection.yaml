name: scripts/tuning_selection
description: A person sees at most ten features of a model, and only those that some split kept.
uses: ../each_example.yaml
with:
  script: ../../../sql/tuning/selection.sql
  tables: ../../../sql/proofs/scripts/tuning_selection
