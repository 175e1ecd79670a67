CREATE TABLE examples(keep, due) AS VALUES (2, []), (3, ['keeps 3 of only 2 features']);
SET VARIABLE due = (SELECT due FROM this_example());

CREATE TABLE models AS
SELECT 0 AS model_no, 'linear' AS model, 'linear' AS kind, [4, 6] AS positions, [{keep: keep}::JSON] AS grid
FROM this_example();
CREATE TABLE features(feature, position) AS VALUES (1, 4), (2, 5), (3, 6);
CREATE TABLE terms (term INTEGER, feature INTEGER, power INTEGER);
CREATE TABLE split_terms (split_key INTEGER, term INTEGER, varies BOOLEAN);
