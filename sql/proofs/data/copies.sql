-- 40 rows, in which rows 0 to 9 come back at the end, and rows 0 to 3 do so twice.
SELECT sin(j) AS a, cos(j * j) AS b, 2 * sin(j) + cos(j * 5) AS y
FROM (SELECT if(i < 26, i, (i - 26) % 10) AS j FROM range(40) AS rows(i));
