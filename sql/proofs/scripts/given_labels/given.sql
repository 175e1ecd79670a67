CREATE TABLE examples(labels, said, added, due) AS VALUES
    (['a', 'b', 'c'], ['A', 'z', 'y', 'z'], ['y', 'z'], []),
    (['a', 'b', 'c'], ['A', 'z', 'y', 'x', 'z'], ['x', 'y', 'z'], ['has ''z'' in row 2, which is none of the classes: a, b, c']),
    (['a', 'b'], ['B', 'a'], [], []),
    (['a', 'b'], ['a', 'z'], ['z'], ['has ''z'' in row 2']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE class_labels = (SELECT labels FROM example);
CREATE TABLE classes AS
SELECT generate_subscripts(labels, 1) - 1 AS class, unnest(labels) AS label, 5 AS n, false AS is_positive FROM example;
CREATE TABLE usable AS SELECT generate_subscripts(said, 1) AS id, unnest(said) AS v1 FROM example;
CREATE TABLE given_forms AS SELECT 0 AS model_no, 'said' AS name, 'labels' AS form, 'v1' AS as_label;
