name: refusals/no_features
description: A model needs a column to predict from.
uses: cross_validate
with:
  data: ../../../sql/proofs/data/shops.sql
  target: sales
  exclude: a,b,c,kind,visits,site,region,day,settled,written,tick,sold,grade
fails: "Left out code: an identifier or a saved index. --features can name it. Name the features"
