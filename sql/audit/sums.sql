-- Reads audited. Notes numbers that add up to the target, by least squares on the sample's complete rows.

-- Numbers with gaps take part while half the rows stay whole. Of very many, those most tied to the target do.
CREATE TABLE addends AS
WITH numbers AS (
    SELECT feature, n, tie, sum(n - present) OVER (ORDER BY present DESC, feature) AS gaps_so_far
    FROM audited_features WHERE is_number AND lowest < highest
),
chosen AS (
    SELECT feature, row_number() OVER (ORDER BY tie DESC, feature)::INTEGER AS slot
    FROM numbers WHERE gaps_so_far <= n / 2 QUALIFY slot <= least(40, (n - max(gaps_so_far) OVER ()) / 3)
),
cells AS (FROM audited JOIN chosen USING (feature) QUALIFY bool_and(x IS NOT NULL) OVER (PARTITION BY id)),
with_target AS (
    SELECT slot, feature, id, x FROM cells
    UNION ALL
    SELECT (SELECT max(slot) + 1 FROM chosen), 0, id, y FROM cells WHERE slot = 1
)
SELECT slot, feature, [each - mean FOR each IN xs] AS z, sqrt(list_inner_product(z, z)) AS spread,
       max(slot) OVER () - 1 AS size
FROM (SELECT slot, feature, list(x ORDER BY id) AS xs, avg(x) AS mean FROM with_target GROUP BY ALL);

CREATE TABLE addend_equations AS
SELECT 0 AS system, rows.size, rows.size AS max_rank, rows.slot AS i, col.slot AS j,
       list_inner_product(rows.z, col.z) AS value
FROM addends AS rows JOIN addends AS col ON col.slot <= least(rows.slot, rows.size);

-- A plain sum may be rounded. With other multiples it must be all but exact, or any good model would be a leak.
INSERT INTO notes
WITH slopes AS (
    SELECT own.feature, x[own.slot] AS b, abs(b) * own.spread / target.spread AS part,
           greatest(1 - sum(b * value) OVER () / pow(target.spread, 2), 0) AS unexplained
    FROM solve('addend_equations'), addends AS own JOIN addend_equations ON j = own.slot AND i > own.size,
         (FROM addends WHERE feature = 0 AND spread > 0) AS target
    WHERE side = 0
),
needed AS (
    SELECT *, abs(abs(b) - 1) < 0.02 AS is_plain
    FROM slopes JOIN features USING (feature) WHERE part > 1e-5 + sqrt(unexplained)
)
SELECT 'likely_leak', format(
    '{} is {}, so these are likely leaks. If they are not known at the time of prediction, leave them out with '
    '--exclude.',
    (SELECT target FROM task),
    ltrim(string_agg(concat(if(b < 0, '- ', '+ '), if(is_plain, '', format('{:.4g} × ', abs(b))), name), ' '
                     ORDER BY b < 0, position), '+ '))
FROM needed HAVING count(*) > 1 AND max(unexplained) < if(bool_and(is_plain), 1e-4, 1e-6);
