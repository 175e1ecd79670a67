name: refusals/too_few_times
description: Forward splits need enough distinct times.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: y
  features: site
  time: x
  schemes:
    - forward:k=3,test=3,gap=2
    - forward:k=3,test=3,gap=3
fails: "needs at least 13 distinct times, and 'x' has 12."
