name: scripts/splits_redraw
description: A sample that drew every row is drawn again, up to sixty times.
uses: ../each_example.yaml
with:
  script: ../../../sql/splits/redraw.sql
  tables: ../../../sql/proofs/scripts/splits_redraw
