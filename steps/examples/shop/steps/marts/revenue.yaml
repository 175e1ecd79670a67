description: Paid revenue by month and region.
needs: [../staging]
params:
  output_directory: {default: ../../out}
sql: ../../sql/revenue.sql
checks:
  revenue:
    - unique: [month, region]
    - not_null: [month, region, revenue]
    - each: revenue > 0
    - none: SELECT sum(revenue) AS total FROM revenue HAVING total <> (SELECT sum(amount) FROM orders WHERE status = 'paid')
outputs: {revenue: $output_directory/revenue.csv.gz}
proof:
  given: {customers: ../../fixtures/customers.csv, orders: ../../fixtures/orders.csv}
  sql: ../../sql/revenue_proof.sql
