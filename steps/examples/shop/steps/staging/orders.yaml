description: One tidy row for each order.
needs: [customers.yaml]
sql: ../../sql/orders.sql
checks:
  orders:
    - unique: order_id
    - not_null: [order_id, customer_id, day]
    - accepted: {status: [paid, refunded]}
    - references: {customer_id: customers.customer_id}
    - each: amount > 0
    - none: FROM orders JOIN customers USING (customer_id) WHERE day < joined
