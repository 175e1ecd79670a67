-- 130 rows of 40 numbers: more than one tile of cross-products, and more than one bracket of a sum.
PIVOT (
    SELECT 'x' || j AS name, sin(i * i * j + j) AS x, sum(x * cos(j)) OVER (PARTITION BY i) + cos(i * 7) AS y
    FROM range(130) AS rows(i), range(1, 41) AS numbers(j)
) ON name IN (x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20, x21, x22, x23,
              x24, x25, x26, x27, x28, x29, x30, x31, x32, x33, x34, x35, x36, x37, x38, x39, x40)
USING first(x) ORDER BY y;
