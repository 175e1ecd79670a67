CREATE TABLE examples(max_terms, due) AS VALUES (9, []), (8, ['degree 3 makes 9 model terms']);
SET VARIABLE due = (SELECT due FROM this_example());
SET VARIABLE max_terms = (SELECT max_terms FROM this_example());
SET VARIABLE max_degree = 3;

-- In training x1 runs from 2 to 10 with a mean of 4, x2 is constant, and x3 is all gaps.
CREATE TABLE placed(id, block, times, w, y, x1, x2, x3) AS VALUES
    (0, 0, 3, 1, 0, 2, 5, NULL), (1, 0, 1, 1, 0, 10, 5, NULL),
    (2, 1, 1, 1, 0, 14, 7, 3), (3, 1, 1, 1, 0, NULL, 5, NULL);
CREATE TABLE features AS SELECT feature, 'x' || feature AS name, true AS is_number FROM range(1, 4) AS each(feature);

-- The square of x1 is left from an earlier pass.
CREATE TABLE terms AS
SELECT feature AS term, *, false AS has_gaps, 1 AS power FROM features UNION ALL SELECT 4, 1, 'x1^2', true, false, 2;
CREATE TABLE split_list AS SELECT 1 AS split_key;
CREATE MACRO blocks_of(spans) AS TABLE FROM (VALUES (1, 'train', 0), (1, 'test', 1)) AS each(split_key, role, block);
