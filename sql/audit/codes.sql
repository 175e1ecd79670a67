-- Reads audited and code_suspects. Notes a value such as -200 or 9999 that stands apart: a code for missing.

INSERT INTO notes
WITH numbers AS (SELECT feature, x FROM audited UNION ALL SELECT 0, y FROM audited WHERE feature = 1),
by_value AS MATERIALIZED (
    SELECT feature, x, count(*) AS n, could_be_code(x) AS is_suspect,
           abs(x - if(x < 0, lead(x) OVER in_order, lag(x) OVER in_order)) AS gap
    FROM numbers SEMI JOIN code_suspects USING (feature) WHERE x IS NOT NULL GROUP BY feature, x
    WINDOW in_order AS (PARTITION BY feature ORDER BY x)
),
others AS (
    SELECT feature, min(x, 5) AS lowest, max(x) AS highest, count(*) AS different
    FROM by_value WHERE NOT is_suspect GROUP BY feature HAVING different > 2
),
-- The gap to a code is wider than the others' whole range. If only codes are below 0, the five lowest set the scale.
codes AS (
    SELECT x, coalesce(name, (SELECT target FROM task)) AS name, position
    FROM by_value JOIN others USING (feature) LEFT JOIN features USING (feature)
    WHERE is_suspect AND n >= if(regexp_matches(x::VARCHAR, '9\.?9'), 1, 2)
      AND x NOT BETWEEN lowest[1] AND highest
      AND (gap > if(n = 1, 3, 1) * (highest - lowest[1])
           OR n > 2 AND x < 0 AND lowest[1] >= 0 AND gap > 2 * (lowest[-1] - lowest[1]))
)
SELECT 'likely_missing_code', format(
    '{}: far from the other values, and likely a code for missing. If so, add {}.',
    string_agg(format('{} in {}', label(x), names), '; ' ORDER BY x), string_agg('--na ' || label(x), ' ' ORDER BY x))
FROM (SELECT x, some_of(list(name ORDER BY position NULLS FIRST)) AS names FROM codes GROUP BY x) HAVING count(*) > 0;
