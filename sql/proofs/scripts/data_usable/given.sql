CREATE TABLE examples(task, type, kept) AS VALUES
    ('classification', 'BIGINT', 'BIGINT'), ('regression', 'BIGINT', 'DOUBLE'), ('classification', 'INTEGER', 'DOUBLE');
CREATE TABLE example AS FROM this_example();

SET VARIABLE task = (SELECT task FROM example);
CREATE TABLE declared AS SELECT 1 AS position, 'number' AS kind, type, ['target'] AS roles FROM example;
CREATE TABLE source AS SELECT unnest([9007199254740993, NULL]) AS v1;
