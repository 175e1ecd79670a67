description: Prove a script alone, on small tables whose answers can be worked out on paper.

params:
  script: {type: path, description: The script under test.}
  after: {default: null, type: path, description: A script that it needs first.}
  first: {default: null, type: path, description: Another that comes before both.}
  tables:
    type: path
    description: >
      A folder. Its given.sql makes what the script reads, and its check.sql holds the verdicts.
      If given.sql makes a table `examples`, all three run once for each row.

transaction: false
sql:
  - ../../sql/macros.sql
  - ../../sql/proofs/scripts/helpers.sql
  - until: $turn + 1 = (SELECT count(*) FROM examples)
    sql:
      - ../../sql/proofs/scripts/next_turn.sql
      - $tables/given.sql
      - $first
      - $after
      - $script
      - $tables/check.sql
      - ../../sql/proofs/scripts/refusals.sql
