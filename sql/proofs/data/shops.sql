-- 38 awkward rows. Row 4 has no target, a and c have gaps, and kind has gaps and a level that occurs once.
-- Weights, sites and days are uneven. Each proof takes one of sales, sold and grade as its target.
SELECT if(i % 7 = 3, NULL, a) AS a, b, if(i % 11 = 10, NULL, c) AS c,
       CASE WHEN i = 20 THEN 'rare' WHEN i % 8 <> 5 THEN ['inn', 'bar', 'pub'][i % 3 + 1] END AS kind,
       i * i % 7 % 3 + 1 AS visits, floor(sqrt(i * 29 % 97 * 1.3))::INTEGER AS site, (i % 3 * 4 + 2)::VARCHAR AS region,
       'k' || i AS code, DATE '2024-02-20' + (i * 11 % 38 * 2 // 3 * 3 // 2)::INTEGER AS day,
       day + (i % 5)::INTEGER AS settled, strftime(day, '%d/%m/%Y') AS written, dayofyear(day) AS tick,
       if(i = 4, NULL, 9 + signal) AS sales,
       if(i = 4, NULL, if(signal > 0.9, 'yes', 'no')) AS sold,
       if(i = 4, NULL, CASE WHEN signal > 2.2 THEN 'high' WHEN signal > -0.5 THEN 'mid' ELSE 'low' END) AS grade
FROM (
    SELECT i, 3 + 2 * sin(i * 1.7) AS a, cos(i * i) + a / 4 AS b, sin(i * 5.3 + 1) AS c,
           2 * b - a / 2 + i % 3 + 1.6 * sin(i * i * 2.9) - 0.5 AS signal
    FROM range(38) AS rows(i)
);
