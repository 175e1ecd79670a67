name: scripts/scores_stratum_mix
description: An interval of stratified splits is at least as wide as random parts of the rows would make it.
uses: ../each_example.yaml
with:
  first: ../../../sql/scores/jackknife.sql
  after: ../../../sql/scores/student.sql
  script: ../../../sql/scores/stratum_mix.sql
  tables: ../../../sql/proofs/scripts/scores_stratum_mix
