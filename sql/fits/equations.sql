-- linear, ridge, and mean, which has no terms. Reads new_fits, split_terms and split_products.
-- Makes normal_equations: X'X with X'y below it, on centred and scaled terms, and an empty solutions.
-- Fits that differ only in their penalty share one problem.

CREATE OR REPLACE TABLE least_squares_fits AS
SELECT *, if(kind = 'ridge', settings.alpha::DOUBLE, 0) AS alpha,
       min(fit) OVER (PARTITION BY split_key, features, settings ->> 'degree') AS problem
FROM new_fits WHERE kind <> 'sql';

CREATE OR REPLACE VIEW problems AS FROM least_squares_fits WHERE fit = problem;
CREATE OR REPLACE TABLE problem_terms AS
SELECT fit AS problem, * EXCLUDE (fit), max(slot) OVER (PARTITION BY fit) AS size FROM terms_of('problems');
CREATE OR REPLACE VIEW fit_terms AS
SELECT fit, problem_terms.* FROM least_squares_fits JOIN problem_terms USING (problem);

CREATE OR REPLACE TABLE normal_equations AS
WITH rows AS (
    SELECT problem, slot, term, mean, scale FROM problem_terms
    UNION ALL
    SELECT problem, size + 1, 0, target.mean, 1
    FROM problem_terms JOIN split_terms AS target USING (split_key) WHERE slot = 1 AND target.term = 0
)
SELECT problem, size, rows.slot AS i, col.slot AS j,
       (coalesce(zz, 0) - train_weight * rows.mean * col.mean) / (rows.scale * col.scale) AS value
FROM rows
JOIN problem_terms AS col USING (problem)
LEFT JOIN split_products AS pair ON pair.split_key = col.split_key
    AND a = greatest(rows.term, col.term) AND b = least(rows.term, col.term)
WHERE rows.slot >= col.slot;

CREATE OR REPLACE TABLE solutions (system INTEGER, side INTEGER, x DOUBLE[]);
