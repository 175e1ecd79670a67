-- Makes raw_customers and raw_orders. Customers who ordered little in the spring mostly stop in the autumn.
CREATE OR REPLACE TEMP MACRO chance(number, salt) AS (md5_number(concat(number, salt)) % 1000)::INTEGER / 1000;

CREATE OR REPLACE TABLE raw_customers AS
SELECT id, concat(' Customer', id, '@example.com') AS email, ['NORTH', 'south', 'West'][id % 3 + 1] AS region,
       DATE '2025-01-01' + (id % 300)::INTEGER AS joined
FROM range(1, $customers + 1) AS each(id);

CREATE OR REPLACE TABLE raw_orders AS
SELECT id * 12 + month AS id, id AS customer, make_date(2026, month + 1, id % 28 + 1) AS day,
       500 + (9000 * chance(id * 12 + month, 'size'))::INTEGER AS cents,
       if(chance(id * 12 + month, 'fate') < 0.05, 'R', 'P') AS state
FROM (SELECT id FROM raw_customers), range(12) AS each(month)
WHERE chance(id * 12 + month, 'buys') < chance(id, 'keen') * if(month < 9, 1, chance(id, 'keen'))
ORDER BY 1;
