name: refusals/failing_note
description: A note that fail_on names fails the step.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/leaky.sql
  target: y
  features: spy_units,wave
  fail_on: likely_leak
fails: "spy_units gives y away"
