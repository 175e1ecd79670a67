CREATE TABLE examples(targets, kind, positive, first_label, positive_labels, due) AS VALUES
    ('[''yes'', ''no'']', 'text', NULL, 'no', ['yes'], []),
    ('[''yes'', ''no'']', 'text', 'no', 'no', ['no'], []),
    ('[''10'', ''9'']', 'text', NULL, '9', ['10'], []),                -- labels that are all numbers sort as numbers
    ('[''10'', ''9'', ''many'']', 'text', NULL, '10', [], []),
    ('[1, 2]::DOUBLE[]', 'number', '1.00', '1', ['1'], []),            -- a number may be spelt in any way
    ('[''1.0'', ''2.0'']', 'text', '1', '1.0', [], ['1 is not a class']),  -- and text may not
    ('range(100)::DOUBLE[]', 'number', NULL, '0', [], []),
    ('range(101)::DOUBLE[]', 'number', NULL, '0', [],
     ['101 different values, and the limit is 100 classes. Use --task']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE positive = (SELECT positive FROM example);
SET VARIABLE stratify = NULL;
SET VARIABLE targets = (SELECT targets FROM example);
CREATE TABLE usable AS FROM query('SELECT unnest(' || $targets || ') AS target');
CREATE TABLE task AS SELECT 'y' AS target, kind FROM example;
