CREATE TABLE examples(is_number, told) AS VALUES (true, 'x: to 11 digits%of linear cannot'), (false, NULL);
CREATE TABLE example AS FROM this_example();

CREATE TABLE terms AS SELECT 1 AS term, 'x' AS name, is_number FROM example;
CREATE TABLE redundant_terms AS SELECT 1 AS fit, 1 AS term;
CREATE TABLE fit_list AS SELECT 1 AS fit, 0 AS model_no;
CREATE TABLE models AS SELECT 0 AS model_no, 'linear' AS model;
