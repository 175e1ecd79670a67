-- Each of two folds by row number has the same 100 kinds of row.
SELECT (i // 2 % 100 >= 80)::INTEGER AS x, (i // 2 % 100 NOT BETWEEN 5 AND 89)::INTEGER AS y FROM range(60_000) AS rows(i);
