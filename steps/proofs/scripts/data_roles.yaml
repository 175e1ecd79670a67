name: scripts/data_roles
description: A role's column must be of a kind that suits it, and only the first faulty row is named.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/roles.sql
  tables: ../../../sql/proofs/scripts/data_roles
