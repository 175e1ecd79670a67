CREATE TABLE examples(weight_kind, end_kind, weights, due) AS VALUES
    ('number', 'number', [1, 0], []),
    ('text', 'number', [1, 1], ['--weight needs numbers, and column ''w'' holds text.']),
    ('number', 'boolean', [1, 1],
     ['--label-end needs numbers or dates, and column ''e'' holds values of type VARCHAR.', 'must both be dates']),
    ('number', 'number', [-1, -2], ['is negative (-1) in row 1']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE "group" = NULL;
SET VARIABLE stratum_sql = '0';
CREATE TABLE usable AS SELECT generate_subscripts(weights, 1) AS id, unnest(weights) AS w FROM example;
CREATE TABLE columns AS
SELECT unnest(['w', 't', 'e']) AS name, unnest([weight_kind, 'number', end_kind]) AS kind,
       unnest([['weight'], ['time'], ['label-end']]) AS roles, unnest(['w', 'id', 'id + 1']) AS as_number,
       'VARCHAR' AS type, 0 AS position, '' AS as_label
FROM example;
