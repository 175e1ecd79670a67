CREATE TABLE examples(levels, told) AS VALUES (['NO', 'no'], 'NO, no. --labels fold makes'), (['no', 'no.'], 'no, no..');
CREATE TABLE example AS FROM this_example();

SET VARIABLE labels = NULL;
CREATE TABLE features AS SELECT 1 AS feature, 'x' AS name;
CREATE TABLE terms AS SELECT 1 AS feature, unnest(levels) AS level FROM example;
CREATE TABLE classes (label VARCHAR);
CREATE TABLE task (target VARCHAR);
