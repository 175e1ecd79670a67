-- linear and ridge. Reads normal_equations.
-- Adds solutions: each fit's coefficients b, on scaled terms, of (X'X + alpha I) b = X'y.

-- n rows fix at most n - 1 slopes; past that, rounding error would pass for information.
CREATE OR REPLACE TABLE penalised_equations AS
SELECT fit AS system, size, if(alpha > 0, size, least(size, train_rows - 1))::INTEGER AS max_rank, i, j,
       value + if(i = j, alpha, 0) AS value
FROM normal_equations JOIN least_squares_fits USING (problem) JOIN split_sizes USING (split_key);

INSERT INTO solutions FROM solve('penalised_equations');
