name: scripts/given_labels
description: A few unknown labels join many classes, and more of them, or a third beside two, are refused.
uses: ../each_example.yaml
with:
  script: ../../../sql/given/labels.sql
  tables: ../../../sql/proofs/scripts/given_labels
