name: scripts/data_profile
description: Sizes, counts and dates are found for each sort of column, and a number past 1e100 is refused.
uses: ../each_example.yaml
with:
  after: ../../../sql/data/profile.sql
  script: ../../../sql/data/too_large.sql
  tables: ../../../sql/proofs/scripts/data_profile
