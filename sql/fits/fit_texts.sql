-- Reads terms and classes. Makes what the scorer reads, for coefficients in the columns that spread.sql will give them:
-- b<place> for a number's, and m<term> for its centre. Levels are looked up in one list that all fits share, which
-- DuckDB does not copy for each row.

CREATE OR REPLACE TABLE score_inputs AS
SELECT term AS input, feature, format('coalesce(x{0}, m{0})', term) AS value, 'z' || nullif(term, 0) AS centred,
       NULL AS level, NULL AS levels
FROM terms WHERE is_number
UNION ALL
SELECT min(term), feature, NULL, NULL, format('(c{} - {})', feature, min(term)), count(*)
FROM terms WHERE NOT is_number GROUP BY feature;

-- Of two classes, the first keeps the score 0.
CREATE OR REPLACE TABLE score_terms AS
SELECT class, input AS a, NULL::INTEGER AS b, class * $term_count + input AS place,
       format(if(level IS NULL, 'b{}', 'effects[first_effect + {} + {{}}]'), place) AS estimate
FROM classes, score_inputs WHERE input = 0 OR (class, $class_count) <> (0, 2);

CREATE OR REPLACE TABLE score_pieces (class INTEGER, input INTEGER, piece INTEGER, numbers VARCHAR[]);
