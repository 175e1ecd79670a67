# yaml-language-server: $schema=../step.schema.json
description: Revenue by customer.
needs: [load.yaml]
params:
  output_directory: {default: ../out, description: Where the CSV file goes. Each profile has its own.}
sql: ../sql/revenue.sql
show: [revenue]
outputs: {revenue: $output_directory/revenue.csv}
proof:
  given: {orders: ../fixtures/orders.csv}
  sql: ../sql/revenue_proof.sql
