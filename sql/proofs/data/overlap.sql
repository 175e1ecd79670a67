-- One split, in which row 6 both trains and tests.
SELECT 0 AS split, id, 'train' AS role FROM range(7) AS rows(id)
UNION ALL
SELECT 0, id, 'test' FROM range(6, 12) AS rows(id);
