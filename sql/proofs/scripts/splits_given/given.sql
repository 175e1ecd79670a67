CREATE TABLE examples(name, roles, due) AS VALUES
    ('own', ['train', 'train', 'test'], []),
    ('own', ['train', 'check'], ['the role check is neither']),
    ('own', ['test', 'test'], ['split 0 tests row 0 2 times']),
    ('taken', ['train'], ['two schemes are both named ''taken''']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE "group" = NULL;
CREATE TABLE task AS SELECT 1 AS n, 1 AS input_rows;
CREATE TABLE case_rows AS SELECT 0 AS id;
CREATE TABLE schemes AS
SELECT unnest([0, 1]) AS scheme_no, unnest([name, 'taken']) AS scheme, 'sql' AS kind FROM example;
CREATE TABLE given_splits AS
SELECT 0 AS scheme_no, name AS scheme, 0 AS split, 0 AS id, unnest(roles) AS role FROM example
UNION ALL
SELECT 1, 'taken', 0, 0, 'train';
