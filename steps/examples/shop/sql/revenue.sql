CREATE OR REPLACE TABLE revenue AS
SELECT date_trunc('month', day)::DATE AS month, region, sum(amount) AS revenue
FROM orders JOIN customers USING (customer_id) WHERE status = 'paid' GROUP BY ALL ORDER BY ALL;
