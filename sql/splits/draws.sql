-- The bootstrap's draws. Reads units and new_rounds.
-- Makes samples, and drawn: how often each sample drew each slot.

CREATE OR REPLACE TABLE samples AS
SELECT round, population, repeat, stride, salt,
       if((settings ->> 'test') IS NULL, 0, test_size(settings ->> 'test', n)) AS set_aside,
       n - set_aside AS slots, round(settings.ratio::DOUBLE * slots)::BIGINT AS draws
FROM new_rounds WHERE kind = 'bootstrap';

SELECT refuse(format('the bootstrap would make {:,} draws, and the limit is 2 billion. Lower samples or ratio.',
                     sum(draws)))
FROM samples HAVING sum(draws) > 2e9;

SET VARIABLE most_slots = (SELECT max(slots) FROM samples);
CREATE OR REPLACE TABLE draw_numbers AS SELECT unnest(range(max(draws))) AS draw FROM samples;

-- Sorting the draws and measuring the runs is faster than grouping them, and leaves the rows in order for the passes.
-- A round and a slot are packed into the narrowest number that holds them.
SET VARIABLE sorted_draws_sql = (
    SELECT format('SELECT (round * {} + ((random_key(draw, stride, salt) * slots) >> 32))::{} AS packed
                   FROM samples, draw_numbers WHERE draw < draws ORDER BY packed',
                  $most_slots || '::BIGINT', if((max(round) + 1) * $most_slots < 2 ** 31, 'INTEGER', 'BIGINT'))
    FROM samples
);

CREATE OR REPLACE TABLE drawn AS
SELECT (packed // $most_slots)::INTEGER AS round, (packed % $most_slots)::UINTEGER AS slot,
       (so_far - lag(so_far, 1, 0) OVER ())::INTEGER AS copies
FROM (
    SELECT packed, row_number() OVER () AS so_far FROM query($sorted_draws_sql)
    QUALIFY packed IS DISTINCT FROM lead(packed) OVER ()
);
