description: What each customer did until September, and whether they came back.
needs: [../staging]
sql: ../../sql/habits.sql
checks:
  habits:
    - unique: customer_id
    - references: {customer_id: customers.customer_id}
    - each: orders >= 0 AND spent >= 0
    - rows: {at_least: 100}
