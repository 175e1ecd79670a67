name: scripts/splits_group_kfold
description: A further stratum's heaviest bin, by rows, joins the lightest fold.
uses: ../each_example.yaml
with:
  script: ../../../sql/splits/group_kfold.sql
  tables: ../../../sql/proofs/scripts/splits_group_kfold
