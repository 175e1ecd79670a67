SET VARIABLE positive_class = 1;
SET VARIABLE costs = [1, 5];
CREATE TABLE chances AS
SELECT 0 AS scope, w, 1 AS y, [1 - p, p] AS p
FROM (VALUES (1, 0.00049::DOUBLE), (2, 0.0005), (4, 0.29), (8, 0.28999), (7, 0.9991), (9, 0.9991)) AS each(w, p);
