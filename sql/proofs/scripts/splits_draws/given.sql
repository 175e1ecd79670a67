-- Each of two samples draws three times, from few rows and from so many that two rounds of them pass 32 bits.
CREATE TABLE examples(n, draws) AS VALUES (9, 3), (1_070_000_000, 3);
CREATE TABLE example AS FROM this_example();

SET VARIABLE "group" = NULL;
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE case_rows (id BIGINT);
CREATE TABLE schemes (kind VARCHAR);
CREATE TABLE new_rounds AS
SELECT round, 0 AS population, round AS repeat, stride_for(round) AS stride, salt_for(round) AS salt, n,
       'bootstrap' AS kind, {ratio: draws / n}::JSON AS settings
FROM example, range(1, 3) AS each(round);
