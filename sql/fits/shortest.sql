-- Reads solutions and fit_terms. Replaces each solution that is not unique by the shortest one.
--
-- With redundant terms (the levels of a category always are) many b fit the training rows equally. They
-- differ on a level that training never saw. The shortest b does not depend on the order of the columns,
-- and is ridge's limit as alpha falls to 0: b - N (N'N)^-1 N'b, where N spans the redundancies.
-- A redundant power is simply left out.

INSERT INTO redundant_terms
SELECT fit, term FROM solutions JOIN fit_terms ON fit = system AND slot = side;

CREATE OR REPLACE TABLE redundancies AS
SELECT system, row_number() OVER (PARTITION BY system ORDER BY side)::INTEGER AS i,
       count(*) OVER (PARTITION BY system)::INTEGER AS size,
       list_resize(list_append(x[: side - 1], -1), len(b), 0) AS direction
FROM solutions
JOIN (SELECT system, x AS b FROM solutions WHERE side = 0) USING (system)
JOIN fit_terms ON fit = system AND slot = side
WHERE power = 1;

CREATE OR REPLACE TABLE projection_equations AS
SELECT system, rows.size, rows.size AS max_rank, rows.i, col.i AS j,
       list_inner_product(rows.direction, col.direction) AS value
FROM redundancies AS rows JOIN redundancies AS col USING (system) WHERE rows.i >= col.i
UNION ALL
SELECT system, size, size, size + 1 - side, i, list_inner_product(direction, x)
FROM redundancies JOIN solutions USING (system) WHERE side <= 0;

UPDATE solutions
SET x = list_transform(x, lambda each, slot: each - excess[slot])
FROM (
    SELECT system, side, list(excess ORDER BY slot) AS excess
    FROM (
        SELECT system, side, slot, sum(amount * part) AS excess
        FROM (
            SELECT system, side, x[i] AS amount, unnest(direction) AS part, generate_subscripts(direction, 1) AS slot
            FROM redundancies JOIN solve('projection_equations') USING (system) WHERE side <= 0
        )
        GROUP BY system, side, slot
    )
    GROUP BY system, side
) AS projections
WHERE (solutions.system, solutions.side) = (projections.system, projections.side);
