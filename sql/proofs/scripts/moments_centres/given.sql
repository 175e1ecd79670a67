SET VARIABLE times_w = 'w * ';
SET VARIABLE in_sql = true;
CREATE TABLE terms AS SELECT 0 AS term, true AS is_number, false AS has_gaps;
CREATE TABLE design(id, block, times, w, x0) AS VALUES
    (1::BIGINT, 0, 2, 2, 5), (0, 1, 1, 0, 9), (0, 1, 3, 3, 7), (2, 2, 1, 1, 2), (3, 3, 1, 3, 6), (0, 4, 1, 1, 1);
CREATE TABLE split_list(split_key, round, purpose) AS VALUES
    (1, 1, 'outer'), (2, 1, 'outer'), (3, 1, 'outer'), (4, 2, 'outer');
CREATE TABLE design_spans(split_key, role, first_block, last_block) AS VALUES
    (1, 'train', 0, 1), (1, 'test', 2, 3), (2, 'train', 1, 1), (2, 'test', 5, 5), (3, 'test', 0, 0), (4, 'test', 4, 4);
CREATE MACRO blocks_of(spans, wanted) AS TABLE
SELECT split_key, unnest(range(first_block, last_block + 1)) AS block FROM design_spans WHERE role = wanted;
