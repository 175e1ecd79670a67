SET VARIABLE rare_classes = range(1, 7);
CREATE TABLE task AS SELECT 100 AS n;
CREATE TABLE classes AS SELECT class, 'c' || class AS label, if(class = 0, 79, 7 - class) AS n FROM range(7) AS each(class);
CREATE TABLE headlines AS SELECT 0 AS scheme_no, 0 AS model_no, 's' AS scheme, 'm' AS model;
CREATE TABLE per_class AS
SELECT 's' AS scheme, 'm' AS model, label AS class, n AS precision, 0 AS recall, 0 AS average_precision FROM classes;
