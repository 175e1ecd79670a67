-- Reads audited and leak_suspects. Notes a feature that gives the target away: a number that is the target in other
-- units or in the same order, one that separates the classes, or a category that fixes the target.

INSERT INTO notes
WITH by_value AS (
    SELECT feature, x, count(*) AS n, min(y) AS lowest, max(y) AS highest, avg(y) AS y, var_pop(y) AS within,
           lag(avg(y)) OVER (PARTITION BY feature ORDER BY x) AS previous
    FROM audited SEMI JOIN leak_suspects USING (feature) WHERE x IS NOT NULL GROUP BY feature, x
),
evidence AS (
    SELECT feature, sum(n) AS n, count(*) AS different, count(DISTINCT y) AS targets,
           bool_and(lowest = highest) AS fixes_target,
           count_if(y > previous) AS rises, count_if(y < previous) AS falls,
           pow(corr(x, y), 2) * var_pop(y) / (var_pop(y) + avg(within)) AS r_squared,
           sum(n) - greatest(sum(n) FILTER (y = 0), sum(n) FILTER (y = 1)) AS minority
    FROM by_value GROUP BY feature
)
SELECT 'likely_leak', format(
    '{}{} gives {} away on its own, so it is a likely leak. If it is not known at the time of prediction, leave it out '
    'with --exclude.', if(count(*) > 1, 'Each of ', ''), some_of(list(name ORDER BY position)), any_value(target))
FROM evidence JOIN features USING (feature), (SELECT target FROM task)
WHERE targets > 1 AND CASE
    -- Chance alone sorts a few rows.
    WHEN $classifying THEN fixes_target AND minority * ln(n / minority) + minority > 10 + ln(feature)
                           AND if(is_number, rises + falls < targets, 0) + (different <= n / 4)::INTEGER > 0
    WHEN NOT is_number THEN fixes_target AND different <= n / 4
    -- A lone feature that fits closely is a calibration curve.
    WHEN (SELECT count(*) FROM features) = 1 THEN n >= 10 AND r_squared > 1 - 1e-9
    ELSE n >= 10 AND r_squared > 0.9999 AND different > 2 OR different >= 50 AND fixes_target
        AND least(rises, falls) = 0
END
HAVING count(*) > 0;
