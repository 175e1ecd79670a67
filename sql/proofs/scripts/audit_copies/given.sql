CREATE TABLE examples(n, features, content, has_copies, followed) AS VALUES
    (50, 1, 'i', false, 50),
    (50, 1, 'least(i, 48)', true, 50),
    (50, 0, 'least(i, 48)', false, 50),   -- equal targets alone are not copies
    (400_000, 1, 'i', false, 100_000);
CREATE TABLE example AS FROM this_example();

SET VARIABLE rows_sql =
    (SELECT format('SELECT hash({0}) AS glance FROM range({1}) AS rows(i)', content, n) FROM example);
CREATE VIEW case_lists AS FROM query($rows_sql);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE features AS SELECT 1 AS feature, true AS is_number FROM example WHERE features = 1;
