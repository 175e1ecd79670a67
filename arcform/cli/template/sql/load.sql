-- Makes orders.
CREATE OR REPLACE TABLE orders AS FROM read_csv($orders);
