name: scripts/data_named
description: A user's script sees the columns by name, unless two differ only in case.
uses: ../each_example.yaml
with:
  script: ../../../sql/data/named.sql
  tables: ../../../sql/proofs/scripts/data_named
