-- 45 rows with a column of every sort. Rows 0 and 1 have no target.
SELECT i AS "Unnamed: 0", i AS shop_id, i % 2 AS owner_id, 'n' || i AS title, DATE '2024-01-01' + i::INTEGER AS opened,
       '2024-03-' || (i % 9 + 10) AS written, [i] AS tags, NULL::DOUBLE AS blank, 'w' || i % 22 AS remark,
       'v' || i % 21 AS street, if(i < 30, 's' || i % 20, NULL) AS sparse, if(i < 32, 't' || i % 21, NULL) AS sparser,
       i AS x, 2 * i + 1 AS twice, if(i % 9 = 4, 'NaN'::DOUBLE, sin(i)) AS gappy, i % 3 = 0 AS open,
       ['Bar', 'bar.', 'A', 'a'][i % 4 + 1] AS kind, (i % 3 * 4 + 2)::DOUBLE AS floor, i % 2 + 1 AS visits,
       if(i < 2, NULL, i / 4 + 3 * cos(i * i)) AS y
FROM range(45) AS rows(i);
