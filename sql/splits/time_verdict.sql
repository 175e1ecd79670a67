-- Reads listed, row_roles and split_spans. In every split, all training rows and their labels precede all test rows.

WITH extents AS (
    SELECT first_block + block AS block, min(time) AS starts, max(label_end) AS ends
    FROM listed JOIN row_roles USING (id) JOIN round_blocks USING (round) GROUP BY ALL
)
SELECT scheme, split, if(max(ends) FILTER (role = 'train') < min(starts) FILTER (role = 'test'), 'as expected',
                         'a training row is not earlier than every test row, which ignores --time') AS verdict
FROM blocks_of('split_spans') JOIN extents USING (block) JOIN split_list USING (split_key)
GROUP BY split_key, scheme, split ORDER BY split_key;
