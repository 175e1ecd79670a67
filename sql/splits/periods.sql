-- forward. Reads the members, row_roles and new_rounds.
-- Makes periods: split s trains on times in [train_from, train_until) and tests those in [test_from, test_until).
-- The last split has no test_until.
--
-- Counts are of distinct times, so a cut never falls among the rows of one time. The last k * test times
-- are tested, and test is times // (k + 1) by default.

CREATE OR REPLACE VIEW timed_rows AS
SELECT population, id, times, time, label_end, unit FROM query($member_roles_sql);

CREATE OR REPLACE TABLE timeline AS
SELECT population, time, row_number() OVER (PARTITION BY population ORDER BY time) - 1 AS tick
FROM (SELECT DISTINCT population, time FROM timed_rows);

CREATE OR REPLACE TABLE forward_rounds AS
SELECT round, population, scheme, stride, salt, n, ticks, settings.k::INTEGER AS k,
       if((settings ->> 'test') IS NULL, ticks // (k + 1), test_size(settings ->> 'test', ticks)) AS test,
       coalesce(try_cast(settings ->> 'gap' AS BIGINT), 0) AS gap_ticks,
       try_cast(settings ->> 'window' AS BIGINT) AS window_ticks,
       if((settings ->> 'gap') LIKE '% %', settings ->> 'gap', NULL)::INTERVAL AS gap_length,
       if((settings ->> 'window') LIKE '% %', settings ->> 'window', NULL)::INTERVAL AS window_length
FROM new_rounds JOIN (SELECT population, count(*) AS ticks FROM timeline GROUP BY population) USING (population)
WHERE kind = 'forward';

SELECT refuse(CASE
    WHEN coalesce(gap_length, window_length) IS NOT NULL AND kind = 'number'
        THEN format('{}: a duration needs dates, and ''{}'' holds numbers. Give a count of times.', scheme, name)
    ELSE format('{} needs at least {:,} distinct times, and ''{}'' has {:,}{}. Lower k, test or gap.', scheme,
                k * greatest(test, 1) + gap_ticks + 1, name, ticks, if(population = 0, '', ' in a training set')) END)
FROM forward_rounds JOIN columns ON 'time' IN roles
WHERE test = 0 OR ticks - k * test - gap_ticks < 1 OR coalesce(gap_length, window_length) IS NOT NULL
    AND kind = 'number';

-- Dates are nanoseconds. Any other time keeps its own type, so the difference is cast to that.
CREATE OR REPLACE MACRO microseconds(time) AS (time::HUGEINT // 1000)::BIGINT;
CREATE OR REPLACE MACRO earlier_by(time, length) AS CASE WHEN length IS NULL THEN time ELSE time - cast_to_type(
    1000 * (microseconds(time) - epoch_us(make_timestamp(microseconds(time)) - length))::HUGEINT, time) END;

CREATE OR REPLACE TABLE periods AS
WITH starts AS (
    SELECT *, ticks - (k - split) * test AS first_tick FROM (SELECT *, unnest(range(k)) AS split FROM forward_rounds)
),
ends AS (
    SELECT starts.*, first.time AS test_from, next.time AS test_until,
           earlier_by(before_gap.time, gap_length) AS train_until
    FROM starts
    JOIN timeline AS first ON (first.population, first.tick) = (starts.population, first_tick)
    JOIN timeline AS before_gap
        ON (before_gap.population, before_gap.tick) = (starts.population, first_tick - gap_ticks)
    LEFT JOIN timeline AS next ON (next.population, next.tick) = (starts.population, first_tick + test)
)
SELECT round, split, test_from, test_until, train_until,
       if(window_length IS NULL, oldest.time, earlier_by(train_until, window_length)) AS train_from
FROM ends
ASOF JOIN timeline AS untrained ON untrained.population = ends.population AND untrained.time >= train_until
JOIN timeline AS oldest
    ON (oldest.population, oldest.tick) = (ends.population, greatest(untrained.tick - window_ticks, 0));
