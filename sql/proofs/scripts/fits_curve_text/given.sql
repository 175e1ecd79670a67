-- One number has five splines, and so two pieces, and a square. Of two classes, only the second is scored.
SET VARIABLE class_count = 2;
SET VARIABLE term_count = 8;
CREATE TABLE classes AS SELECT range AS class FROM range(2);
CREATE TABLE terms(term, feature, is_number) AS VALUES (0, NULL, true), (1, 1, true);
CREATE TABLE curve_terms AS
SELECT 1 + range AS term, 1 AS feature, range AS spline, NULL AS left_term, NULL AS right_term FROM range(1, 6)
UNION ALL
SELECT 7, 1, NULL, 1, 1;
