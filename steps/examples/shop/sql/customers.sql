CREATE OR REPLACE TABLE customers AS
SELECT id AS customer_id, lower(trim(email)) AS email, lower(region) AS region, joined FROM raw_customers;
