CREATE TABLE examples(n_train, stores_tables, stored_roles, notes) AS VALUES
    (9_999_999, true, ['test', 'train'], 0), (10_000_000, true, ['test'], 1), (10_000_000, false, ['test'], 0);
CREATE TABLE example AS FROM this_example();

SET VARIABLE stores_tables = (SELECT stores_tables FROM example);
CREATE TABLE scored_fits AS SELECT 0 AS model_no, n_train, 1 AS n_test FROM example, range(2);
CREATE TABLE rounds(round, scheme, kind) AS VALUES (1, 'once', 'sql'), (2, 'twice', 'sql'), (3, 'inner', 'kfold');
CREATE TABLE listed(round, id, block, times) AS VALUES (1, 5, 0, 1), (2, 6, 0, 2), (3, 6, 0, 2);
CREATE TABLE split_list AS
SELECT round AS split_key, round, round AS scheme_no, scheme, 0 AS split, 'outer' AS purpose FROM rounds;
CREATE TABLE placed(id, block, times) AS VALUES (5, 0, 1), (6, 1, 1);
CREATE MACRO blocks_of(spans) AS TABLE FROM (VALUES (1, 'train', 0), (1, 'test', 1)) AS each(split_key, role, block);
