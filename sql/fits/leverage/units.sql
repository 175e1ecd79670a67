-- Reads normal_equations. Gives the fits on all rows a right-hand side for each column of the identity,
-- whose solutions are the columns of the inverse.

CREATE OR REPLACE TABLE whole_fits AS FROM new_fits WHERE purpose = 'whole';

INSERT INTO normal_equations
SELECT problem, size, i + unit, j, (j = unit)::DOUBLE
FROM (
    SELECT *, unnest(range(1, size + 1)) AS unit
    FROM normal_equations SEMI JOIN whole_fits ON fit = problem WHERE i > size
);
