-- 150 throws of three dice. Many rows are equal, and no more than chance makes so.
SELECT md5_number('a' || i) % 6 * 1.0 AS a, md5_number('b' || i) % 6 * 1.0 AS b, md5_number('y' || i) % 6 * 1.0 AS y
FROM range(150) AS rows(i);
