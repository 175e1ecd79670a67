-- loo and lpo. Reads units and new_rounds; adds listed and spans.
-- Each unit is a block, and each choice of p blocks is a split.

CREATE OR REPLACE TABLE leaving AS
SELECT round, population, scheme, n, coalesce(settings.p::INTEGER, 1) AS p,
       exp(lgamma(n + 1) - lgamma(p + 1) - lgamma(n - p + 1)) AS choices
FROM new_rounds WHERE kind = 'lpo' OR kind = 'loo' AND NOT $by_leverage;

-- Multiplied out, a count that can be printed in full is exact.
SELECT refuse(format('{} makes {} splits, and the limit is {:,}. Use kfold.', scheme,
    if(total < 1e15, format('{:,}', exact::BIGINT), if(isinf(total), 'over 1e308', format('{:.3g}', total))),
    $max_splits))
FROM (
    SELECT scheme, sum(choices) AS total,
           sum(round(list_product([(n - taken) / (taken + 1) FOR taken IN range(least(p, n - p))]))) AS exact
    FROM leaving GROUP BY scheme
)
WHERE total > $max_splits + 0.5;

INSERT INTO listed
SELECT round, unit_rows.id, slot, times
FROM leaving JOIN units USING (population) JOIN unit_rows USING (population, unit);

INSERT INTO spans
WITH RECURSIVE chosen(round, n, p, blocks) AS (
    SELECT round, n, p, [-1]::BIGINT[] FROM leaving
    UNION ALL
    SELECT round, n, p, list_append(blocks, unnest(range(blocks[-1] + 1, n - p + len(blocks))))
    FROM chosen WHERE len(blocks) <= p
),
-- Each tested block, with the gap that precedes it. The end of the data closes the last gap.
edges AS (
    SELECT round, n, split, unnest(blocks) AS previous, unnest(list_append(blocks[2:], n)) AS block
    FROM (
        SELECT *, row_number() OVER (PARTITION BY round ORDER BY blocks) - 1 AS split FROM chosen WHERE len(blocks) > p
    )
)
SELECT round, split, 'train', previous + 1, block - 1 FROM edges
UNION ALL
SELECT round, split, 'test', block, block FROM edges WHERE block < n;
