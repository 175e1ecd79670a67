CREATE OR REPLACE TABLE habits AS
SELECT customer_id, region, count(order_id) FILTER (day < '2026-10-01') AS orders,
       coalesce(sum(amount) FILTER (day < '2026-10-01'), 0) AS spent,
       count(order_id) FILTER (day >= '2026-10-01') > 0 AS came_back
FROM customers LEFT JOIN orders USING (customer_id) GROUP BY ALL ORDER BY customer_id;
