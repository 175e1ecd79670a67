-- a, b and d are numbers, of which the model lacks d, and c has two levels. They are the terms 1 to 5.
CREATE TABLE examples(settings, factors, max_terms, names, due) AS VALUES
    ('{"splines": 2}', NULL, 11, ['a~1', 'a~2', 'a~3', 'a~4', 'b~1', 'b~2', 'b~3', 'b~4'], []),
    ('{"splines": 2}', NULL, 10, NULL, ['make over 10 model terms']),
    ('{"splines": 2}, {"splines": 0}, {"interactions": true}', NULL, 12, ['a~1', 'a~2', 'a~3', 'a~4', 'b~1', 'b~2', 'b~3', 'b~4', 'a*b'],
     []),
    ('{"interactions": false}, {"interactions": true}', [4, 1], 7, NULL, ['make over 7 model terms']),
    ('{"splines": 0, "interactions": true}', NULL, 6, ['a*b'], []),
    ('{}', [4, 1], 7, ['a*c=x', 'a*c=y'], []),
    ('{}', [4, 1], 6, NULL, ['make over 6 model terms']),
    ('{}', [2, 2], 9, ['b*b'], []),
    ('{}', [4, 4], 9, NULL, ['m: p is a category times itself']),
    ('{}', [1, 3], 9, NULL, ['m: p needs both columns as features']),
    ('{}', [3, 1], 9, NULL, ['m: p needs both columns as features']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE max_terms = (SELECT max_terms FROM example);
SET VARIABLE term_count = 6;
CREATE TABLE features AS
SELECT *, feature AS position, 1 + (name = 'c')::INTEGER AS width, name <> 'c' AS is_number
FROM (VALUES (1, 'a'), (2, 'b'), (3, 'd'), (4, 'c')) AS each(feature, name);
CREATE TABLE terms AS
SELECT *, 1 AS power FROM (VALUES (1, 1, 'a'), (2, 2, 'b'), (3, 3, 'd'), (4, 4, 'c=x'), (5, 4, 'c=y')) AS each(term, feature, name);
CREATE TABLE model_features AS SELECT 0 AS model_no, [1, 2, 4] AS features;
CREATE TABLE models AS
SELECT 0 AS model_no, 'm' AS model, 'ridge' AS kind, ('[' || settings || ']')::JSON::JSON[] AS grid,
       if(factors IS NULL, [], [{text: 'p', positions: factors}::JSON]) AS products
FROM example;
