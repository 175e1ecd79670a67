name: scripts/moments_powers
description: Powers are Chebyshev polynomials on the training range, after gaps take the training mean.
uses: ../each_example.yaml
with:
  after: ../../../sql/fits/chebyshev.sql
  script: ../../../sql/moments/powers.sql
  tables: ../../../sql/proofs/scripts/moments_powers
