CREATE TABLE examples(names, due) AS VALUES (['a', '', ''], []), (['a', 'A', 'b'], ['cannot tell the columns "a" and "A" apart']);
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
CREATE TABLE declared AS SELECT generate_subscripts(names, 1) AS position, unnest(names) AS name FROM example;
CREATE TABLE usable AS SELECT 0 AS id, 1 AS v1, 2 AS v2, 3 AS v3;
