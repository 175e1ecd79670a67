-- 2,100 rows: enough for ten strata, for bundles of bundles of folds, and for the series of Student's t.
SELECT sin(i * 1.3) AS x, if(i % 13 = 5, NULL, cos(i * 2.1) + x) AS size, 40 * (x + pow(sin(i * i), 3)) AS y
FROM range(2100) AS rows(i);
