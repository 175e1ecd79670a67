name: scripts/given_forms
description: A column of predictions is told from its values, or refused if they could mean nothing.
uses: ../each_example.yaml
with:
  script: ../../../sql/given/forms.sql
  tables: ../../../sql/proofs/scripts/given_forms
