-- Reads test. Gives rows 2 and 4 no prediction.
SELECT id, CASE WHEN id NOT IN (2, 4) THEN x END AS prediction FROM test;
