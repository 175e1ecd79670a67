-- The first two have the 25 pairs of a and b, which fix the target, and then copies of one row. Different rows match in a
-- or b one time in 6, so chance allows 29.1 pairs among 32 rows, which have 28, and 30.7 among 33, which have 36.
-- In the others, one pair is expected by chance 1 / 105 times, or 1 / 435.
CREATE TABLE examples(n, different, xs, are_copies) AS VALUES
    (32, 25, '[y // 5, y % 5]', false), (33, 25, '[y // 5, y % 5]', true), (15, 14, '[y]', false), (30, 29, '[y]', true),
    (30_000, 29_999, '[y]', true);
CREATE TABLE example AS FROM this_example();

SET VARIABLE rows_sql = (
    SELECT format('SELECT id, least(id, {}) AS y, {}::DOUBLE[] AS xs FROM range({}) AS rows(id)', different - 1, xs, n) FROM example
);
CREATE TABLE compared_rows AS FROM query($rows_sql);
CREATE TABLE task AS SELECT n FROM example;
CREATE TABLE features AS SELECT unnest(xs) FROM compared_rows WHERE id = 0;
