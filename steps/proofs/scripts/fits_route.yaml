name: scripts/fits_route
description: SQL fits plain, narrow least squares, leverages apply only where they are exact, and huge tables stream.
uses: ../each_example.yaml
with:
  after: ../../../sql/fits/learners.sql
  script: ../../../sql/fits/route.sql
  tables: ../../../sql/proofs/scripts/fits_route
