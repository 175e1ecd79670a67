name: scripts/scores_glance
description: The scores at a glance are the headline, and then the usual others and those of the user.
uses: ../each_example.yaml
with:
  after: ../../../sql/scores/notation.sql
  script: ../../../sql/scores/glance.sql
  tables: ../../../sql/proofs/scripts/scores_glance
