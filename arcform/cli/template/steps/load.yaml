# yaml-language-server: $schema=../step.schema.json
description: Load the orders, and check them.
params:
  orders: {default: ../data/orders.csv, type: path, description: A CSV file of orders.}
sql: ../sql/load.sql
checks:
  orders:
    - unique: order_id
    - not_null: [order_id, customer]
    - each: quantity > 0 AND price >= 0
