-- Reads per_class. Makes rare_classes, for a person: accuracy hides how well these are found.

CREATE TABLE rare_classes AS
SELECT scheme, model, label AS class, rare.n / (SELECT n FROM task) AS share, precision, recall, average_precision
FROM per_class JOIN headlines USING (scheme, model)
JOIN (FROM classes WHERE class IN $rare_classes ORDER BY n, class LIMIT 5) AS rare ON label = per_class.class
ORDER BY scheme_no, scheme, model_no, rare.class;
