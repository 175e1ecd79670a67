description: One tidy row for each customer.
needs: [../export.yaml]
sql: ../../sql/customers.sql
checks:
  customers:
    - unique: customer_id
    - unique: email
    - not_null: [customer_id, email, joined]
    - accepted: {region: [north, south, west]}
    - each: email LIKE '%_@_%'
      severity: warn
    - rows: {at_least: 1}
