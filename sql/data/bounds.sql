-- Reads usable, models and $deviances. Refuses a target that a logarithm or a deviance cannot take.

CREATE MACRO fits_logs(settings) AS
    coalesce((settings ->> 'log_target') = 'true' AND NOT json_contains(coalesce(settings -> 'theirs', '[]'), '"log_target"'),
             false);

CREATE TABLE target_bounds AS
SELECT model AS asker, kind = 'gamma' OR fits_logs(candidate) OR kind = 'tweedie' AND (candidate ->> 'power')::DOUBLE = 2
           AS is_strict
FROM (SELECT *, unnest(grid) AS candidate FROM models)
WHERE kind IN ('poisson', 'gamma', 'tweedie') OR fits_logs(candidate)
UNION ALL
SELECT '--score ' || metric, power = 2 FROM metrics WHERE power IS NOT NULL AND metric = $score_name
UNION ALL
SELECT '--exposure', false WHERE getvariable('exposure') IS NOT NULL;

SELECT refuse(format('{} needs targets {}, and ''{}'' is {} in {}. {}', asker, if(is_strict, 'above 0', 'of 0 or more'),
    (SELECT target FROM task), label(target), whereabouts(id),
    if(target = 0, 'For a target with zeros, use tweedie or poisson.',
       'Correct it, or choose a model such as linear.')))
FROM (
    FROM usable, (FROM target_bounds WHERE ($target_range).lowest <= 0 ORDER BY is_strict DESC LIMIT 1)
    WHERE target < 0 OR is_strict AND target = 0 ORDER BY id LIMIT 1
);
