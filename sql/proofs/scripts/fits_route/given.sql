-- Each example differs from the first in what its `change` says.
CREATE TABLE examples(change, route) AS VALUES
    ('{}'::JSON, 'sql'),
    ('{"numbers": 30}', 'sql'),
    ('{"numbers": 30, "gaps": 20}', 'held'),
    ('{"numbers": 100}', 'held'),
    ('{"numbers": 10, "degree": 5}', 'held, and scored in SQL'),
    ('{"numbers": 18, "degree": 2}', 'sql'),
    ('{"numbers": 15, "gaps": 15, "levels": 40}', 'held'),
    ('{"levels": 150}', 'held'),
    ('{"levels": 150, "n": 1e6}', 'sql'),
    ('{"levels": 900, "n": 1e6}', 'held'),
    ('{"kind": "lasso"}', 'held'),
    ('{"kind": "lasso", "n": 5e6}', 'held'),
    ('{"kind": "lasso", "n": 2e7}', 'streamed'),
    ('{"kind": "lasso", "n": 4e6, "levels": 900}', 'streamed'),
    ('{"tuned": true}', 'held'),
    ('{"kind": "sql", "tuned": true}', 'sql'),
    ('{"scheme": "loo"}', 'leverage'),
    ('{"scheme": "loo", "gaps": 1}', 'sql'),
    ('{"scheme": "loo", "kind": "sql"}', 'sql'),
    ('{"scheme": "loo", "numbers": 100}', 'held'),
    ('{"scheme": "loo", "numbers": 100, "n": 9000}', 'leverage'),
    ('{"kind": "lasso", "degree": 2}', 'held, and scored in SQL'),
    ('{"kind": "lasso", "power": 1}', 'held, and scored in SQL'),
    ('{"kind": "poisson", "power": 1, "beside": "gamma"}', 'held'),
    ('{"kind": "poisson", "power": 1}', 'held, and scored in SQL'),
    ('{"kind": "lasso", "importance": true}', 'held, and scored in SQL');
CREATE TABLE example AS
SELECT route, unnest(from_json(json_merge_patch(
    '{"n": 500, "numbers": 3, "gaps": 0, "levels": 0, "degree": 1, "kind": "linear", "tuned": false, "scheme": "kfold"}', change),
    '{"n": "DOUBLE", "numbers": "INTEGER", "gaps": "INTEGER", "levels": "INTEGER", "degree": "INTEGER", "kind": "VARCHAR",
      "tuned": "BOOLEAN", "scheme": "VARCHAR", "importance": "BOOLEAN", "power": "DOUBLE", "beside": "VARCHAR"}'))
FROM this_example();

CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE schemes AS SELECT scheme AS kind FROM example;
CREATE TABLE classic_bootstraps (scheme_no INTEGER);
CREATE TABLE models AS
SELECT unnest([kind, coalesce(beside, 'mean')]) AS kind, unnest([tuned, false]) AS tuned, '{}'::JSON AS settings, ['{}'::JSON] AS grid FROM example;
CREATE TABLE terms AS
SELECT least(term, numbers + 1) AS feature, term <= numbers AS is_number, term BETWEEN 1 AND gaps AS has_gaps
FROM example, range(1 + numbers + levels) AS each(term);
CREATE VIEW features AS FROM terms;
CREATE MACRO fits_in_memory(bytes) AS bytes < 1e9;

SET VARIABLE max_degree = (SELECT degree FROM example);
SET VARIABLE importance = (SELECT importance IS true FROM example);
SET VARIABLE headline = 'rmse';
SET VARIABLE judge = (SELECT {power: power} FROM example);
SET VARIABLE classifying = false;
SET VARIABLE selecting = false;
SET VARIABLE learning_curve = false;
SET VARIABLE is_spread = false;
SET VARIABLE is_small = false;
SET VARIABLE is_transcribed = false;
SET VARIABLE has_thresholds = false;
SET VARIABLE exposure = NULL;
SET VARIABLE "group" = NULL;
