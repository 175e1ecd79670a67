description: Stand in for a shop's nightly export, with rows made by arithmetic.
params:
  customers: {default: 2000, description: How many to make up.}
sql: ../sql/export.sql
