-- Twelve rows, in which most columns have one fault that a run must refuse.
SELECT i AS x, sin(i) AS y, 5 AS constant, ['no', 'yes'][i % 2 + 1] AS sold,
       CASE i WHEN 3 THEN 0 WHEN 7 THEN -2 WHEN 9 THEN NULL ELSE 1 END AS visits, if(i IN (5, 8), NULL, i % 3) AS site,
       if(i IN (6, 9), 'inf'::DOUBLE, i) AS endless, (i + 1) || '/02/2024' AS written,
       if(i = 2, 1, i) AS early
FROM range(12) AS rows(i);
