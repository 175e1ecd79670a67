-- Makes solve(), which solves many symmetric systems A x = b at once, by Cholesky's method.
--
-- equations holds each system's lower triangle, with each b as a row below it: (system, size, max_rank, i, j, value).
-- A column that earlier columns explain to 11 digits is redundant, and its x is 0. The result is
-- (system, side, x): sides 0, -1, -2... are the solutions, and side r > 0 says how the other columns
-- make up the redundant column r.

CREATE OR REPLACE MACRO solve(equations) AS TABLE
WITH RECURSIVE
entries AS (FROM query_table(equations)),
-- Step j appends column j of the factor L to every row below the diagonal.
growing(system, size, i, j, rank, l) AS (
    SELECT system, size, i, 0, 0, []::DOUBLE[] FROM entries WHERE j = 1
    UNION ALL
    SELECT entry.system, entry.size, entry.i, entry.j, pivots.rank + (root > 0)::INTEGER,
           list_append(growing.l, if(root > 0, (value - list_inner_product(growing.l, pivots.l)) / root, 0))
    FROM growing
    JOIN entries AS entry ON entry.system = growing.system AND entry.i = growing.i AND entry.j = growing.j + 1
    JOIN (
        SELECT diagonal.system, rank, l, value - list_inner_product(l, l) AS unexplained,
               if(unexplained > 1e-11 * value AND rank < max_rank, sqrt(unexplained), 0) AS root
        FROM growing
        JOIN entries AS diagonal ON diagonal.system = growing.system AND diagonal.i = growing.i
            AND diagonal.j = diagonal.i
        WHERE growing.i = growing.j + 1
    ) AS pivots ON pivots.system = growing.system
),
factor AS MATERIALIZED (SELECT system, size, i, l FROM growing WHERE j = least(i, size)),
-- The last row of L already holds z with L z = b. Back substitution solves L' x = z from the last unknown up.
back(system, side, j, z, x) AS (
    SELECT system, if(i > size, size + 1 - i, i), len(l)::INTEGER, l, []::DOUBLE[] FROM factor
    WHERE i > size OR l[i] = 0
    UNION ALL
    SELECT system, side, j - 1, list_transform(z[: j - 1], lambda each, k: each - l[k] * unknown),
           list_prepend(unknown, x)
    FROM (
        SELECT back.*, l, if(l[j] > 0, z[j] / l[j], 0) AS unknown
        FROM back JOIN factor ON factor.system = back.system AND i = j
    )
)
SELECT system, side, x FROM back WHERE j = 0;
