SET VARIABLE positive_class = 1;
CREATE TABLE models(model_no, decides) AS VALUES (0, true), (1, false);
CREATE TABLE fit_list(fit, model_no, settings) AS VALUES (1, 0, '{"threshold": 0.25}'::JSON), (2, 1, '{"threshold": 0.25}');
CREATE TABLE predicted AS
SELECT id, fit, prediction, [1 - p, p] AS p
FROM (VALUES (1, 1, 0, 0.25::DOUBLE), (2, 1, 0, 0.24), (3, 1, NULL, 0.4), (4, 2, 0, 0.4)) AS each(id, fit, prediction, p);
