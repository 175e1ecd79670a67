CREATE TABLE examples(positives, negatives, chosen, told) AS VALUES
    (201, 100, NULL, 'yes, is 67% of the rows%--positive no.'), (200, 100, NULL, NULL), (900, 100, 'yes', NULL),
    (900, 100, NULL, 'is 90% of'), (100, 900, NULL, NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE positive = (SELECT chosen FROM example);
CREATE TABLE classes AS
SELECT unnest(['no', 'yes']) AS label, unnest([negatives, positives]) AS n, label = 'yes' AS is_positive FROM example;
