CREATE TABLE examples(labels, splits, due) AS VALUES
    (['a', 'b', 'a'], 2, []),
    (['a', NULL, 'b', NULL], 3, ['is empty in row 2']),
    (['a', 'a'], 1, ['has a single value']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
CREATE TABLE usable AS SELECT generate_subscripts(labels, 1) AS id, unnest(labels) AS v1 FROM example;
CREATE TABLE columns AS SELECT 1 AS position, 'v1' AS as_label;
CREATE TABLE rounds AS
SELECT 1 AS round, 'column' AS kind, 'by v1' AS scheme, '{"position": 1, "name": "v1"}'::JSON AS settings;
CREATE VIEW new_rounds AS FROM rounds;
CREATE TABLE listed (round INTEGER, id BIGINT, block INTEGER, times INTEGER);
CREATE TABLE spans (round INTEGER, split INTEGER, role VARCHAR, first_block INTEGER, last_block INTEGER);
CREATE MACRO all_but(block, blocks) AS [{role: 'test', first_block: block, last_block: block}];
