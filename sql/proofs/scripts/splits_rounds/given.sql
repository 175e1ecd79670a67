CREATE TABLE examples(n, kind, settings, due) AS VALUES
    (1, 'kfold', '{"k": 2}', ['there is only 1 row']),
    (3, 'kfold', '{"k": 3, "repeats": 1}', []),
    (3, 'kfold', '{"k": 3, "repeats": 2}', ['every repeat is the same']),
    (2, 'loo', '{}', []),
    (1, 'loo', '{}', ['leaves none of 1 row']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE "group" = NULL;
SET VARIABLE seed = 0;
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE case_rows (id BIGINT);
CREATE TABLE schemes AS SELECT 0 AS scheme_no, kind AS scheme, kind, settings::JSON AS settings FROM example;
