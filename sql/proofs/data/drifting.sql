-- 61 rows whose targets drift, by about as much as the audit lets pass. One target is 0, and one class occurs once.
SELECT cos(i * 3) AS x, if(i = 9, 0, sin(i * i) + cos(i * 3) / 2 + i / 39) AS y,
       CASE WHEN i = 30 THEN 'odd' WHEN sin(i * i) + i / 22 > 1.4 THEN 'late' ELSE 'early' END AS stage
FROM range(61) AS rows(i);
