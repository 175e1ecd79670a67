name: scripts/fits_scorer
description: A score holds each term once, however many there are, and a curve is level beyond its ends.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/scorer.sql
  tables: ../../../sql/proofs/scripts/fits_scorer
