name: scripts/fits_shortest
description: Of the solutions that fit equally, the shortest is kept, for every right-hand side.
uses: ../each_example.yaml
with:
  after: ../../../sql/fits/solve.sql
  script: ../../../sql/fits/shortest.sql
  tables: ../../../sql/proofs/scripts/fits_shortest
