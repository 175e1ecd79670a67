-- Ten rows and three targets: the least in which the audit calls an exact line a leak.
SELECT i % 3 * 2.5::DOUBLE AS y, 7 - 4 * y AS spy_line, y + sin(i) / 9 AS rough FROM range(10) AS rows(i);
