-- 64 rows and 50 values of y. Each spy gives its target away, and the columns beside it come close without doing so.
SELECT y, 1.8 * y + 32 + sin(i * i) / 20 AS spy_units, y + sin(i * i) / 5 AS rough,
       exp(-y) AS spy_falling, exp(y / 2) AS spy_rising, exp(-floor(y)) AS steps, sin(y) AS wave,
       ['no', 'yes'][(i % 5 < 2)::INTEGER + 1] AS sold, 'k' || i % 5 AS spy_kind,
       (i % 5 < 2)::INTEGER * 9 + cos(i) AS spy_apart, i % 5 * 3 % 5 AS spy_code, 'k' || i % 20 AS fine,
       (i % 5 < 2)::INTEGER + cos(i) AS blurred, i % 5 * 3 % 5 + i / 100 AS striped, 'k' || i % 4 AS other
FROM (SELECT i, i * 27 % 50 / 4 - 6 AS y FROM range(64) AS rows(i));
