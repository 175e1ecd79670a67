CREATE TABLE examples(kind, settings, power, exposure, targets, due) AS VALUES
    ('poisson', '{}', NULL, NULL, [2, 0], []),
    ('poisson', '{}', NULL, NULL, [0, -0.5, -2], ['m needs targets of 0 or more, and ''y'' is -0.5 in row 2. Correct it']),
    ('gamma', '{}', NULL, NULL, [2, 0.5], []),
    ('gamma', '{}', NULL, 'years', [0.5, 0], ['m needs targets above 0, and ''y'' is 0 in row 2. For a target with zeros']),
    ('tweedie', '{"power": 1.5}', NULL, NULL, [2, 0], []),
    ('tweedie', '{"power": 2}', NULL, NULL, [2, 0], ['m needs targets above 0']),
    ('ridge', '{"power": 2}', NULL, NULL, [2, -1], []),
    ('ridge', '{"log_target": true}', NULL, NULL, [2, 0], ['m needs targets above 0']),
    ('estimator', '{"log_target": true, "theirs": ["log_target"]}', NULL, NULL, [2, 0], []),
    ('ridge', '{}', 1, NULL, [2, 0], []),
    ('ridge', '{}', 1, NULL, [2, -1], ['--score chosen needs targets of 0 or more']),
    ('ridge', '{}', 2, NULL, [2, 0], ['--score chosen needs targets above 0']),
    ('mean', '{}', NULL, 'years', [2, -1], ['--exposure needs targets of 0 or more']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE exposure = (SELECT exposure FROM example);
SET VARIABLE score_name = 'chosen';
SET VARIABLE target_range = (SELECT {lowest: list_min(targets)} FROM example);
CREATE TABLE task AS SELECT 'y' AS target;
CREATE TABLE models AS SELECT 'm' AS model, kind, [settings::JSON] AS grid FROM example;
CREATE TABLE metrics AS SELECT unnest(['chosen', 'other']) AS metric, unnest([power, 2]) AS power FROM example;
CREATE TABLE usable AS SELECT generate_subscripts(targets, 1) AS id, unnest(targets)::DOUBLE AS target FROM example;
