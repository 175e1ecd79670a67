-- A fifth of the data's rows repeat, so 2 + 10 * 0.3 copies among ten test rows are chance.
CREATE TABLE examples(copies, told) AS VALUES (5, NULL), (6, '6 of 10 test rows');
CREATE TABLE data_hashes AS SELECT least(range, 8) AS content FROM range(10);
CREATE TABLE test_hashes AS SELECT if(range < copies, range, -1) AS content FROM range(10), this_example();
