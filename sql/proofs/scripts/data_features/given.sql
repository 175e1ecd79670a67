CREATE TABLE examples(raw_only, needs_indicators, levels, due) AS VALUES
    (true, false, 358, []),
    (false, false, 359, []),
    (false, true, 358, []),   -- with the other features, 2,500 terms
    (false, true, 359, ['make 2,501 model terms, and the limit is 2,500. The widest is ''postcode'', with 2,000']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE raw_only = (SELECT raw_only FROM example);
SET VARIABLE features = NULL;
CREATE TABLE models AS
SELECT 'linear' AS kind, range(1, 9) AS positions, json_object('prepare', NOT $raw_only) AS settings;
CREATE TABLE prepared_models AS FROM models WHERE (SELECT needs_indicators FROM example);
CREATE TABLE task AS SELECT 'y' AS target;
CREATE TABLE labels AS SELECT 1 AS position, 'a' AS label;

CREATE TABLE described(name, kind, listed, categorical, present, different, has_gaps, reason, raw_reason) AS
FROM (VALUES
    ('postcode', 'text', false, false, 5000, 2000, false, NULL, NULL),
    ('address', 'text', false, false, 5000, 2001, false, 'free_text', 'free_text'),
    ('half', 'text', false, false, 80, 40, true, NULL, NULL),
    ('over half', 'text', false, false, 80, 41, true, 'free_text', 'free_text'),
    ('day', 'date', false, false, 80, NULL, true, 'date', 'date'),
    ('named', 'text', true, false, 100, 100, false, NULL, NULL))
UNION ALL
SELECT 'named and wide', 'text', true, false, 400, if(raw_only, 101, levels), false, NULL, 'unencoded' FROM example
UNION ALL
SELECT 'size', 'number', false, false, 5000, NULL, false, NULL, NULL;

CREATE TABLE columns AS
SELECT *, row_number() OVER () AS position, 5000 AS n, true AS offered, false AS is_dated, false AS named_like_id,
       false AS named_like_index, false AS is_unnamed, NULL::INTEGER AS slot,
       kind AS type, []::VARCHAR[] AS roles, 'v' AS as_label, 'v' AS as_number
FROM described;
