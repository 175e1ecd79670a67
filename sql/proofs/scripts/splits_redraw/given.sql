CREATE TABLE examples(redraws, due) AS VALUES (NULL, []), (59, []), (60, ['keeps drawing all 2 of its rows']);
SET VARIABLE due = (SELECT due FROM this_example());
SET VARIABLE redraws = (SELECT redraws FROM this_example());
SET VARIABLE "group" = NULL;

CREATE TABLE samples(round, set_aside, slots) AS VALUES (1, 0, 2), (2, 0, 3), (3, 1, 2);
CREATE TABLE drawn AS SELECT round FROM samples, range(2);
CREATE TABLE rounds AS SELECT round, 'bootstrap' AS scheme, slots AS n, 5::BIGINT AS salt FROM samples;
