-- One split of twelve rows, which also names a thirteenth.
SELECT 0 AS split, id, if(id < 6, 'train', 'test') AS role FROM range(13) AS rows(id);
