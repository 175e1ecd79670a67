name: scripts/splits_draws
description: A bootstrap's draws are packed into wide numbers only when narrow ones would overflow.
uses: ../each_example.yaml
with:
  after: ../../../sql/splits/tables.sql
  script: ../../../sql/splits/draws.sql
  tables: ../../../sql/proofs/scripts/splits_draws
