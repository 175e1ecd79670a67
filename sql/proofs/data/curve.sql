-- 90 rows without gaps. Row 7 lies far out, and row 11 has a level of its own, so both have high leverage.
SELECT if(i = 7, 400, sin(i * 1.3) * 3) AS a, cos(i * i) + 2 AS b, if(i = 11, 'rare', ['p', 'q'][i % 2 + 1]) AS kind,
       sin(i * 0.7) + b AS c, i AS tick, i % 3 + 1 AS visits, sin(i * 1.3) + b * b + i % 2 + sin(i * i * 2.9) AS y
FROM range(90) AS rows(i);
