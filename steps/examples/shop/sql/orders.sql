CREATE OR REPLACE TABLE orders AS
SELECT id AS order_id, customer AS customer_id, day, (cents * 0.01)::DECIMAL(12, 2) AS amount,
       CASE state WHEN 'P' THEN 'paid' WHEN 'R' THEN 'refunded' ELSE state END AS status
FROM raw_orders;
