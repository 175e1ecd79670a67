-- Every `stride`th row has a target, and the first `rare` of them are of a second class.
CREATE TABLE examples(input_rows, stride, rare, wanted) AS VALUES
    (900, 1, 0, 900), (50_000, 1, 0, 1000), (50_000, 1, 40, 540), (2_000_000, 1, 0, 1000), (6_000_000, 3, 0, 1000);
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = (SELECT rare > 0 FROM example);
SET VARIABLE class_count = if($classifying, 2, 1);
SET VARIABLE size = (SELECT example FROM example);
CREATE TABLE task AS SELECT input_rows, input_rows // stride AS n FROM example;
CREATE TABLE classes AS
FROM (SELECT unnest([0, 1]) AS class, unnest([n - rare, rare]) AS n FROM task, example) WHERE n > 0;
CREATE VIEW case_rows AS
SELECT id, (id < ($size).rare)::INTEGER AS y FROM range(0, ($size).input_rows, ($size).stride) AS rows(id);
