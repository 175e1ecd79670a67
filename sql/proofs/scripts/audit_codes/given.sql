CREATE TABLE examples(others, code, copies, place, told) AS VALUES
    ([1, 2, 3], 99, 1, 'x', '99 in x: %add --na 99.'),
    ([1, 2], 99, 1, 'x', NULL),
    ([1, 2, 3], 99, 1, 'y', '99 in y'),
    ([1, 2, 3], 99, 1, 'class', NULL),
    -- Nines that occur once lie over three ranges from the rest, and otherwise over one.
    ([59, 65, 69], 99, 1, 'x', NULL),
    ([59.5, 65, 69], 99, 1, 'x', '99 in x'),
    ([1, 30, 50], 99, 2, 'x', NULL),
    ([2, 30, 50], 99, 2, 'x', '99 in x'),
    ([1, 2, 3], -9.99, 1, 'x', '-9.99 in x'),
    ([1, 2, 3], -9.999, 1, 'x', NULL),
    -- Other codes need to repeat.
    ([1, 2, 3], -200, 1, 'x', NULL),
    ([1, 2, 3], -200, 2, 'x', '-200 in x'),
    ([1, 2, 3], -201, 2, 'x', NULL),
    ([1, 2, 3], 888, 2, 'x', '888 in x'),
    ([1, 2, 3], 88, 2, 'x', NULL),
    -- Three negative codes among amounts lie further off than twice the span of the lowest five.
    ([0, 1, 2, 3, 4, 500], -9, 3, 'x', '-9 in x'),
    ([0, 1, 2, 3, 4, 500], -9, 2, 'x', NULL),
    ([0, 1, 2, 3, 4, 500], -8, 3, 'x', NULL),
    ([1, 2, 3, 4, 5, 500], -8, 3, 'x', '-8 in x'),
    ([-0.5, 1, 2, 3, 3.2, 500], -9, 3, 'x', NULL),
    ([0, 1, 2, 3, 4, 80], 99, 3, 'x', NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE classifying = (SELECT place = 'class' FROM example);
CREATE TABLE task AS SELECT 'y' AS target;
CREATE TABLE features AS SELECT 1 AS feature, 1 AS position, 'x' AS name, true AS is_number;
CREATE TABLE audited AS
SELECT 1 AS feature, if(place = 'x', value, 0.5) AS x, if(place = 'x', 0.5, value) AS y
FROM (SELECT place, unnest(others::DOUBLE[] || repeat([code::DOUBLE], copies)) AS value FROM example);
