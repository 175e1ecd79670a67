-- A result with a column named verdict is a check: every row must be true. These sums are worked out on paper.
SELECT customer, revenue, expected, revenue = expected AS verdict
FROM revenue
FULL JOIN (VALUES ('Ada', 12.75), ('Bo', 12.00)) AS known(customer, expected) USING (customer);
