-- Row i holds i mod `different`.
CREATE TABLE examples(n, different, kind, is_class, stratum_sizes, due) AS VALUES
    (30, 10, 'number', false, repeat([3], 10), []),
    (22, 11, 'number', false, [12, 10], []),
    (60, 60, 'number', false, [20, 20, 20], []),
    (240, 240, 'number', false, repeat([24], 10), []),
    (22, 11, 'number', true, repeat([2], 11), []),
    (22, 11, 'text', false, repeat([2], 11), []),
    (1000, 1000, 'text', false, repeat([1], 1000), []),
    (1001, 1001, 'text', false, repeat([1], 1001), ['--stratify v has 1,001 different values']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE stratify = 'v';
SET VARIABLE stratify_position = 1;
SET VARIABLE classifying = true;
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE usable AS SELECT i % different AS v FROM example, range(n) AS rows(i);
CREATE TABLE columns AS
SELECT 1 AS position, kind, false AS categorical, if(is_class, ['target'], []) AS roles, 'v' AS as_number,
       'label(v)' AS as_label
FROM example;
