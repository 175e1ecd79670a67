CREATE TABLE examples(classifying, weight, shares, due) AS VALUES
    (false, 'w', [1], []), (true, 'w', [1 / 8, 7 / 8], []), (false, 'w / 8', [1], []), (false, '0 * w', NULL, ['every row has the weight 0']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE classifying = (SELECT classifying FROM example);
SET VARIABLE weight_sql = (SELECT weight FROM example);
SET VARIABLE y_sql = 'target';
SET VARIABLE positive_class = 1;
SET VARIABLE class_count = 2;
CREATE TABLE usable(id, target, w, v1) AS VALUES (0::BIGINT, 0, 1::DOUBLE, 0.5), (1, 1, 3, 0.5), (2, 1, 4, 2);
CREATE TABLE given_forms AS SELECT 0 AS model_no, 'amounts' AS form, 'v1' AS as_number, 'v1' AS as_label;
CREATE TABLE models AS SELECT 0 AS model_no, 'v1' AS model;
CREATE TABLE schemes AS SELECT 0 AS scheme_no, 'given' AS scheme, 'given' AS kind;
