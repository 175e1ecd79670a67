CREATE TABLE examples(fits, terms, n, due) AS VALUES
    (6400, 2500, 9000, []),                                  -- 6,400 * 2,500³ is 1e14
    (6401, 2500, 9000, ['6,401 fits of up to 2,500 terms']),
    (6401, 20000, 2499, []);                                 -- the rows' products are solved instead
CREATE TABLE example AS FROM this_example();

SET VARIABLE due = (SELECT due FROM example);
SET VARIABLE term_count = (SELECT terms + 1 FROM example);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE features AS FROM range(2);
CREATE TABLE new_fits AS SELECT fit, 'linear' AS kind, [1, 2] AS features FROM example, range(fits) AS each(fit);
CREATE TABLE fit_list AS FROM new_fits WHERE false;
