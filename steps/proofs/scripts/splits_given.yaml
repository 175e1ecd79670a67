name: scripts/splits_given
description: A user's splits are refused for a strange role, a row tested twice, or a name in use.
uses: ../each_example.yaml
with:
  after: ../../../sql/splits/tables.sql
  script: ../../../sql/splits/given.sql
  tables: ../../../sql/proofs/scripts/splits_given
