-- Reads split_spans, listed and split_sizes. Judges the splits before anything is fitted on them.

-- No row both trains and tests a split: no block does, and no script put a row in two blocks.
WITH overlap AS (
    SELECT split_key
    FROM split_spans AS test JOIN split_spans AS train USING (split_key)
    WHERE test.role = 'test' AND train.role = 'train'
      AND test.first_block <= train.last_block AND train.first_block <= test.last_block
    UNION ALL
    SELECT split_key
    FROM (FROM listed SEMI JOIN (FROM rounds WHERE kind = 'sql') USING (round)) JOIN split_list USING (round)
    GROUP BY split_key, id HAVING count(*) > 1
)
SELECT scheme, split,
       if(purpose <> 'whole' AND split_key IN (FROM overlap), 'a row both trains and tests this split', 'as expected')
           AS verdict
FROM split_list;

-- No split is empty.
SELECT scheme, split, CASE
    WHEN coalesce(n_test, 0) = 0 THEN 'this split is empty: it has no test rows'
    WHEN n_train = 0 THEN 'this split is empty: it has no training rows'
    WHEN train_rows = 0 THEN 'this split is empty: its training rows all have weight 0'
    WHEN sum(test_weight) OVER (PARTITION BY scheme, population) = 0 AND NOT $by_leverage
        THEN 'its scheme tests only rows of weight 0'
    ELSE 'as expected' END AS verdict
FROM split_list LEFT JOIN split_sizes USING (split_key);
