name: scores/long
description: A long run ranks its splits and their pool as a short one does.
uses: cross_validate
with: {data: ../../../sql/proofs/data/two_scores.sql, target: y, schemes: "modulo:k=2"}
sql: ../../../sql/proofs/scores/long.sql
