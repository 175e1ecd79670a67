-- holdout. Reads new_rounds and strata; adds quotas and spans. Block 0 trains and block 1 tests.
--
-- Each stratum gives its share of the test rows, rounded down; the largest remainders give one more.

INSERT INTO quotas
WITH shares AS (
    SELECT round, stratum, size, test_size(settings.test, n) AS wanted,
           size * wanted // n AS quota, size * wanted % n AS remainder,
           random_key(stratum, stride, salt) AS tie_break
    FROM new_rounds JOIN strata USING (round) WHERE kind = 'holdout'
)
SELECT round, stratum, 1,
       size - quota - (row_number() OVER (PARTITION BY round ORDER BY remainder DESC, tie_break)
                       <= wanted - sum(quota) OVER (PARTITION BY round))::INTEGER
FROM shares;

INSERT INTO spans
SELECT round, repeat, unnest(all_but(1, 2), max_depth := 2) FROM new_rounds WHERE kind = 'holdout';
