-- Of 21 features the counts are 21 to the powers 0, 1/19... 1, rounded.
SELECT search, list(settings.keep::INTEGER ORDER BY place)
               = if(search = 1, range(1, 21), [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 18, 21]) AS verdict
FROM grids WHERE search < 3 GROUP BY search;

SELECT search, near([first(value ORDER BY place), last(value ORDER BY place), count(*)], any_value(known)) AS verdict
FROM (VALUES (3, [2, 0.002, 30]), (4, [1 / 40, 25, 20]), (5, [30, 3e-5, 13]), (6, [1000, 1e-5, 30])) AS each(search, known)
LEFT JOIN (SELECT *, coalesce(settings.alpha, settings.C)::DOUBLE AS value FROM grids) USING (search) GROUP BY search;
