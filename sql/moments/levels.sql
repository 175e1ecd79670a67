-- Reads centred. Makes block_levels, and adds the levels of categories to block_sums.

CREATE OR REPLACE TABLE block_levels AS FROM query($level_sums_sql);
CREATE OR REPLACE TABLE level_pairs AS FROM query($level_pairs_sql);

INSERT INTO block_sums
WITH summed AS (FROM block_levels WHERE trains)
SELECT block, greatest(term, basis), least(term, basis), totals[place + 1] FROM summed, basis
UNION ALL
SELECT block, term, term, weight FROM summed
UNION ALL
FROM level_pairs;
