-- Three bootstrap samples of twelve draws, by a formula that can be followed on paper.
WITH draws AS (
    SELECT b, (j * j + 3 * b * j + b) % 13 % 12 + 1 AS x
    FROM range(1, 4) AS samples(b), range(12) AS each_draw(j)
)
SELECT b AS split, id, 'train' AS role FROM draws JOIN data USING (x)
UNION ALL
SELECT b, id, 'test' FROM data CROSS JOIN range(1, 4) AS samples(b) ANTI JOIN draws USING (b, x);
