name: scripts/fits_whole_terms
description: A fit on all rows keeps its own terms, what it saw of them, and a list of estimates for the classes.
uses: ../each_example.yaml
with:
  script: ../../../sql/fits/whole_terms.sql
  tables: ../../../sql/proofs/scripts/fits_whole_terms
