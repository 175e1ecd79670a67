-- A share p of the targets is a step above the rest. The skewness is (1 - 2p) / sqrt(p (1 - p)): 0.54 for p = 0.37,
-- 0.49 for 0.38, 1.58 for 0.19 and 1.42 for 0.21.
CREATE TABLE examples(n, raised, lowest, step, told) AS VALUES
    (100, 37, 0, 1, 'y looks like counts'),
    (100, 38, 0, 1, NULL),
    (100, 37, 5, 3, 'y looks like counts'),
    (100, 37, 6, 1, NULL),
    (100, 19, 6, 1, '(skewness 1.6)%Try --model gamma'),
    (100, 21, 6, 1, NULL),
    (100, 19, 0, 0.5, 'Try --model tweedie'),
    (100, 19, 0.5, 1, 'Try --model gamma'),
    (100, 21, 0, 0.5, NULL),
    (100, 19, -1, 1, NULL),
    (30, 3, 0, 1, 'y looks like counts'),
    (29, 3, 0, 1, NULL);
CREATE TABLE example AS FROM this_example();

SET VARIABLE target_range = (SELECT {lowest: lowest} FROM example);
CREATE TABLE task AS SELECT 'y' AS target;
CREATE TABLE audited AS
SELECT 1 AS feature, (lowest + step * (i < raised)::INTEGER)::DOUBLE AS y FROM example, range(n) AS rows(i);
