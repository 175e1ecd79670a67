-- Two splits, whose names sort differently as numbers and as text. Some rows train twice, and some sit out.
SELECT split, id, if(id % 5 = tested, 'test', 'train') AS role
FROM range(38) AS rows(id), (VALUES (9, 2), (10, 0)) AS splits(split, tested), range(2) AS copies(copy)
WHERE id % 5 >= tested AND (copy = 0 OR id % 5 = 4);
