name: scripts/splits_publish
description: Past 20 million rows only test rows are stored, and a user's splits draw only if a row repeats.
uses: ../each_example.yaml
with:
  script: ../../../sql/splits/publish.sql
  tables: ../../../sql/proofs/scripts/splits_publish
