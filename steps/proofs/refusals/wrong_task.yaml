name: refusals/wrong_task
description: A model of numbers is not fitted to classes.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/faulty.sql
  target: sold
  features: x
  models: ridge
fails: "ridge is a model for regression, and predicting 'sold' is a classification. Use --model logistic."
