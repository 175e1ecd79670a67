CREATE TABLE examples(targets, task, due) AS VALUES
    ([1, 3, 1], 'classification', []),
    ([1, 3, 2], 'regression', []),
    ([], 'classification', ['the file is empty']),
    ([NULL], 'classification', ['is empty in every row']),
    ([4, NULL], 'classification', ['it is 4 in the only row']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE task = NULL;
SET VARIABLE positive = NULL;
SET VARIABLE input_name = 'the file';
CREATE TABLE source AS SELECT unnest(targets)::DOUBLE AS target FROM example;
CREATE TABLE usable AS FROM source WHERE target IS NOT NULL;
CREATE TABLE columns AS
SELECT 1 AS position, 'y' AS name, 'number' AS kind, ['target'] AS roles, count(*) AS n FROM usable;
CREATE TABLE models AS SELECT 'default' AS kind, 'default' AS model, NULL::VARCHAR AS suits, false AS is_optional;
