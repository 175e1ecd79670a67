-- Reads $saved_parts: a saved model's base, products and features, each with the SQL that reads it.
-- Makes what the scorer reads. Input 0 is the base, and a number's power d is the input d - 1 after its own.

-- With an exponent, since DuckDB reads 0.1 as a decimal of limited width.
CREATE OR REPLACE MACRO number_text(x) AS
    format(if(x < 0, '({}{})', '{}{}'), x::VARCHAR, if(contains(x::VARCHAR, 'e'), '', 'e0'));

CREATE OR REPLACE TABLE saved_features AS
SELECT 20 * (key::INTEGER + 1) AS input, unnest(from_json(value, '{"name": "VARCHAR", "sql": "VARCHAR", "mean": "DOUBLE",
    "estimates": ["DOUBLE"], "levels": [{"estimates": ["DOUBLE"]}],
    "curve": [{"start": "DOUBLE", "width": "DOUBLE", "cubics": [["DOUBLE"]]}],
    "chebyshev": {"middle": "DOUBLE", "reach": "DOUBLE",
                  "terms": [{"degree": "INTEGER", "mean": "DOUBLE", "estimates": ["DOUBLE"]}]}}'))
FROM json_each($saved_parts, '$.features');

-- estimates has a list for each level, of a number for each class. A curve takes its number's place.
CREATE OR REPLACE TABLE score_inputs AS
WITH filled AS (SELECT *, format('coalesce({}, {})', sql, number_text(mean)) AS value FROM saved_features)
SELECT input, name, value, format('({} - {})', value, number_text(mean)) AS centred,
       if(levels IS NULL, NULL, sql) AS level, len(levels) AS levels,
       if(curve IS NULL, coalesce([each.estimates FOR each IN filled.levels], [estimates]), []) AS estimates
FROM filled
UNION ALL BY NAME
SELECT input + power.degree - 1 AS input, [power.estimates] AS estimates, format('({} - {})', chebyshev_text(
    format('({} - {}) / {}', value, number_text(chebyshev.middle), number_text(chebyshev.reach)), power.degree),
    number_text(power.mean)) AS centred
FROM (SELECT *, unnest(chebyshev.terms) AS power FROM filled);

-- A level that training never saw adds nothing, and nor does a term whose estimates are all 0.
CREATE OR REPLACE TABLE score_terms AS
WITH all_terms AS (
    SELECT 0 AS a, NULL AS b, false AS has_levels, [($saved_parts -> 'base')::DOUBLE[]] AS estimates
    UNION ALL
    SELECT input, NULL, level IS NOT NULL, estimates FROM score_inputs
    UNION ALL
    SELECT a.input, b.input, coalesce(a.level, b.level) IS NOT NULL, (product -> 'estimates')::DOUBLE[][]
    FROM (SELECT value AS product FROM json_each($saved_parts, '$.products'))
    JOIN score_inputs AS a ON a.name = (product ->> '$.features[0]')
    JOIN score_inputs AS b ON b.name = (product ->> '$.features[1]')
)
SELECT class, a, b, format(if(has_levels, 'coalesce([{}][1 + {{}}], 0)', '{}'),
                           array_to_string([number_text(each[class + 1]) FOR each IN estimates], ', ')) AS estimate
FROM (SELECT *, unnest(range(len(estimates[1]))) AS class FROM all_terms)
WHERE a = 0 OR list_bool_or([each[class + 1] <> 0 FOR each IN estimates]);

CREATE OR REPLACE TABLE score_pieces AS
SELECT unnest(range(len(part.cubics))) AS class, input, piece,
       unnest([[number_text(x) FOR x IN [part.start, part.width] || cubic] FOR cubic IN part.cubics]) AS numbers
FROM (SELECT input, unnest(curve) AS part, unnest(range(len(curve))) AS piece FROM saved_features);
