-- --importance. Reads the outer splits' test rows.
-- Makes swaps: for each split and feature, test rows that each take that feature from another test row, the donor.
-- Feature 0 swaps nothing, and is what the others are compared with.
--
-- The test rows are shuffled into a ring, and a donor is some places ahead. A small test set goes round up to
-- five times, and a large one is sampled.

SELECT refuse(format('--importance permutes a feature among a split''s test rows, and {} has a split with one. Use '
                     'kfold.', scheme))
FROM split_list JOIN split_sizes USING (split_key) WHERE purpose = 'outer' AND n_test < 2;

SET VARIABLE ring_size = (SELECT least(2000, greatest(200, 40_000 // greatest(count(*), 1))) FROM features);

CREATE OR REPLACE TABLE swaps AS
WITH rings AS (
    SELECT split_key, arg_min(id, random_key(id, stride_for($seed || '/' || split), salt_for($seed || '/importance')),
                              $ring_size) AS ring
    FROM placed JOIN blocks_of('split_spans', 'test') USING (block) JOIN split_list USING (split_key)
    WHERE purpose = 'outer' GROUP BY split_key
),
pairs AS (
    SELECT split_key, unnest(ring) AS id, unnest(ring[ahead + 1 :] || ring[:ahead]) AS donor
    FROM rings, range(1, 6) AS each(ahead) WHERE ahead < len(ring) AND ahead * len(ring) <= $ring_size
)
SELECT row_number() OVER (ORDER BY split_key, feature, id, donor) AS swap, *
FROM pairs, (SELECT feature FROM features UNION ALL SELECT 0);

-- Here a row's id is its swap.
CREATE OR REPLACE TABLE swapped_predictions AS FROM stored_predictions LIMIT 0;
