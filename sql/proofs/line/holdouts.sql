-- Two hold-outs: split s tests the points with x mod 4 = s.
SELECT split, id, if(x % 4 = split, 'test', 'train') AS role
FROM data, range(2) AS splits(split);
