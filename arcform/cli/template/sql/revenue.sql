-- Reads orders. Makes revenue.
CREATE OR REPLACE TABLE revenue AS
SELECT customer, sum(quantity * price) AS revenue FROM orders GROUP BY customer ORDER BY customer;
