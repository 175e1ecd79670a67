-- Reads stage_schemes.
-- Adds their rounds, each with its own random stream, and makes new_rounds: those not yet split.

INSERT INTO rounds
SELECT (SELECT count(*) FROM rounds) + row_number() OVER (ORDER BY scheme_no, population, repeat),
       scheme_no, scheme, kind, settings, population, n, repeat,
       stride_for(concat_ws('/', $seed, kind, repeat, origin)), salt_for(concat_ws('/', $seed, kind, repeat, origin))
FROM (
    SELECT *, unnest(range(coalesce(settings.repeats, settings.samples, 1)::INTEGER)) AS repeat
    FROM stage_schemes WHERE kind <> 'sql'
);

CREATE OR REPLACE VIEW new_rounds AS FROM rounds ANTI JOIN round_blocks USING (round);

WITH described AS (
    SELECT *, counted(n, if($group IS NULL, 'row', 'group')) || if(population = 0, '', ' in a training set') AS units
    FROM stage_schemes
),
problems AS (
    SELECT CASE
        WHEN kind IN ('kfold', 'modulo') AND settings.k::BIGINT > n
            THEN format('{} asks for {:,} folds, but there {} only {}. Lower k.', scheme, settings.k::BIGINT,
                        if(n = 1, 'is', 'are'), units)
        WHEN kind = 'kfold' AND settings.k::BIGINT = n AND settings.repeats::INTEGER > 1
            THEN format('{}: with as many folds as its {}, every repeat is the same. Drop repeats.', scheme, units)
        WHEN kind IN ('holdout', 'bootstrap') AND (settings ->> 'test') IS NOT NULL
            AND test_size(settings ->> 'test', n) >= n
            THEN format('{} tests {:,} of {}, which leaves none to train on. Lower test.',
                        scheme, test_size(settings ->> 'test', n), units)
        WHEN kind IN ('loo', 'lpo') AND coalesce(settings.p::BIGINT, 1) >= n
            THEN format('{} leaves none of {} to train on.', scheme, units)
        END AS problem
    FROM described
)
SELECT refuse(problem) FROM problems WHERE problem IS NOT NULL;
