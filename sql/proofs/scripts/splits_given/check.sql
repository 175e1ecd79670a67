-- In each split block 0 trains and block 1 tests. An empty span runs backwards.
SELECT bool_and((first_block, last_block) = if(role = 'train', (0, 0), (1, 1))) AS verdict
FROM spans WHERE first_block <= last_block;

-- 7% of 100 is 7 though binary makes it a hair more, a share is at least one row, and 1 is a count.
SELECT [test_size(0.07, 100), test_size(0.0701, 100), test_size(1e-9, 100), test_size(1, 100)] = [7, 8, 1, 1]
    AS verdict;
SELECT $max_splits = 100_000 AS verdict;
