-- x is 1, 3 and a gap in block 0, which is centred on 1, and 8 in block 1, which is centred on 6. Its mean is 4.
-- The target is 0, 3, 0 and 5, centred on 0 and 4. Term 2 is 1e6 but for 1e-9 in one row, and term 3 for 1e-7.
CREATE TABLE terms AS SELECT term, true AS is_number, term = 1 AS has_gaps FROM range(4) AS each(term);
CREATE TABLE centres(block, m0, m1, m2, m3) AS VALUES (0, 0::DOUBLE, 1::DOUBLE, 1e6, 1e6), (1, 4, 6, 1e6, 1e6);

-- Each row lists the basis columns from -2 up: whether x is present, 1, and the four centred terms.
CREATE TABLE centred(block, z) AS VALUES
    (0, [1, 1, 0, 0, 0, 0]::DOUBLE[]), (0, [1, 1, 3, 2, 0, 0]), (0, [0, 1, 0, 0, 0, 0]), (1, [1, 1, 1, 2, 1e-9, 1e-7]);
CREATE TABLE block_sums AS
SELECT block, a, b, sum(z[a + 3] * z[b + 3]) AS total
FROM centred, range(-2, 4) AS first(a), range(-2, 4) AS second(b) WHERE a >= b GROUP BY ALL;

CREATE TABLE training_parts AS SELECT 1 AS whole, unnest([0, 1]) AS block;
