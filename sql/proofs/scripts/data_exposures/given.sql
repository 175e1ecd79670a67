CREATE TABLE examples(exposure, due) AS VALUES (0.5, []), (0, ['the exposure column ''e'' is 0, and not above 0, in row 1']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE "group" = NULL;
SET VARIABLE stratum_sql = '0';
CREATE TABLE usable AS SELECT 1 AS id, 9007199254740993 AS v1, exposure::DOUBLE AS v2 FROM example;
CREATE TABLE columns(position, name, kind, type, roles, as_number, as_label) AS VALUES
    (1, 't', 'number', 'BIGINT', ['time'], 'v1::DOUBLE', ''), (2, 'e', 'number', 'DOUBLE', ['exposure'], 'v2', '');
