-- Both ways of summing, on weights that each can add exactly. The two highest scores differ only by rounding.
CREATE TABLE examples(weight) AS VALUES ('w'), (NULL);
SET VARIABLE weight = (FROM this_example());
SET VARIABLE class_count = 2;
CREATE TABLE classes(class, is_positive) AS VALUES (0, false), (1, true);
CREATE TABLE ranked_rows AS
SELECT scope, w::DOUBLE AS w, y, [1 - p, p] AS p, NULL::DOUBLE[] AS s
FROM (VALUES (0.25, 1, 0.9e0 + 4e-10), (0.25, 0, 0.9), (0, 1, 0.8), (0.5, 1, 0.6 + 1e-8), (0.5, 0, 0.6)) AS each(w, y, p),
     unnest([1, -1]) AS scopes(scope);
