-- Reads design and design_spans. One pass.
-- Makes centres (each block's size, and m<term>: its mean of the target, and for SQL's fits every number)
-- and split_sizes.

SET VARIABLE centres_sql = (
    SELECT format(
        'SELECT block, count(*) AS n, sum(times) AS draws, sum(w) AS weight, sum(fingerprint(id)) AS fingerprint,
                count_if(w > 0) AS weighed, {} {}
         FROM design GROUP BY block',
        if($times_w = '', '1 AS lightest, 1 AS heaviest,', 'min(nullif(w, 0)) AS lightest, max(w) AS heaviest,'),
        select_list('coalesce(ratio(sum(' || $times_w || 'x{0}), {1}), 0) AS m{0}', term,
                    if(has_gaps, format('sum(w * (x{} IS NOT NULL)::INTEGER)', term), 'sum(w)')))
    FROM terms WHERE is_number AND ($in_sql OR term = 0)
);

CREATE OR REPLACE TABLE block_means AS FROM query($centres_sql);

-- Blocks that only test need no cross-products.
CREATE OR REPLACE TABLE centres AS
SELECT *, block IN (
    SELECT unnest(range(min(first_block), max(last_block) + 1))
    FROM design_spans JOIN split_list USING (split_key) WHERE role = 'train' GROUP BY round
) AS trains
FROM block_means;

-- Training sizes come from running totals, since k splits of k blocks each would be k squared rows.
CREATE OR REPLACE TABLE split_sizes AS
WITH running AS (
    SELECT block, coalesce(sum(draws) OVER earlier, 0) AS draws, coalesce(sum(weighed) OVER earlier, 0) AS weighed
    FROM (SELECT unnest(range(max(last_block) + 2)) AS block FROM design_spans) LEFT JOIN centres USING (block)
    WINDOW earlier AS (ORDER BY block ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
),
training AS (
    SELECT split_key, sum(last.draws - first.draws) AS n_train, sum(last.weighed - first.weighed) AS train_rows
    FROM design_spans
    JOIN running AS first ON first.block = first_block JOIN running AS last ON last.block = last_block + 1
    WHERE role = 'train' GROUP BY split_key
)
SELECT split_key, coalesce(any_value(n_train), 0)::BIGINT AS n_train,
       coalesce(any_value(train_rows), 0)::BIGINT AS train_rows,
       coalesce(sum(n), 0)::BIGINT AS n_test, coalesce(sum(weight), 0) AS test_weight,
       ratio(sum(weight * m0), test_weight) AS test_mean, sum(fingerprint) AS test_fingerprint
FROM blocks_of('design_spans', 'test') LEFT JOIN centres USING (block) LEFT JOIN training USING (split_key)
GROUP BY split_key;
