-- forward. Reads periods and timed_rows; adds listed and spans. A block is the rows that every split treats alike.
--
-- A row whose label ends in or after the test period is purged from training. With groups, the groups are
-- dealt into hands; a split tests one hand and trains on the others, and also tests groups that are new.

-- A time stands for its whole stretch, and is replaced by the last edge of a period at or before it.
CREATE OR REPLACE TABLE stretches AS
WITH edges AS (
    FROM (SELECT round, unnest([train_from, train_until, test_from, test_until]) AS time FROM periods)
    WHERE time IS NOT NULL
    UNION
    SELECT round, time FROM forward_rounds JOIN timeline USING (population) WHERE tick = 0
),
moments AS (
    SELECT population, time FROM timeline
    UNION ALL
    SELECT DISTINCT population, label_end FROM timed_rows
    ANTI JOIN (SELECT population, time AS label_end FROM timeline) USING (population, label_end)
    WHERE $label_end IS NOT NULL
)
SELECT round, moments.time, edges.time AS stretch
FROM moments JOIN forward_rounds USING (population) ASOF JOIN edges USING (round, time);

CREATE OR REPLACE TABLE hands AS
SELECT round, unit, hand, hand_count, stretch AS first_seen
FROM (
    SELECT round, unit, min(time) AS time, least(any_value(n), greatest(any_value(k), 4)) AS hand_count,
           row_number() OVER (PARTITION BY round ORDER BY random_key(unit, any_value(stride), any_value(salt)))
               % hand_count AS hand
    FROM timed_rows JOIN forward_rounds USING (population) WHERE $group IS NOT NULL
    GROUP BY round, unit
)
JOIN stretches USING (round, time);

CREATE OR REPLACE TABLE signatures AS
SELECT round, id, times, stretch AS time, label_stretch AS label_end, hand, hand_count, first_seen
FROM timed_rows JOIN forward_rounds USING (population) JOIN stretches USING (round, time)
LEFT JOIN (SELECT round, time AS label_end, stretch AS label_stretch FROM stretches WHERE $label_end IS NOT NULL)
    USING (round, label_end)
LEFT JOIN hands USING (round, unit);

CREATE OR REPLACE TABLE block_roles AS
WITH blocks AS (
    SELECT *, row_number() OVER (PARTITION BY round ORDER BY time, label_end, hand, first_seen) - 1 AS block
    FROM (SELECT round, time, label_end, hand, hand_count, first_seen, count(*) AS size FROM signatures GROUP BY ALL)
)
SELECT blocks.*, split, CASE
    WHEN time >= test_from AND coalesce(time < test_until, true)
        AND (hand IS NULL OR hand = split % hand_count OR first_seen >= test_from)
        THEN 'test'
    WHEN time >= train_from AND time < train_until AND (hand IS NULL OR hand <> split % hand_count)
        THEN if(label_end >= test_from, 'purged', 'train')
    END AS role
FROM blocks JOIN periods USING (round);

SELECT refuse(format('{}: split {} has no rows left to {}. Lower k, gap or test.', scheme, split,
                     if(bool_or(role = 'train'), 'test', 'train on')))
FROM block_roles JOIN forward_rounds USING (round)
GROUP BY round, scheme, split HAVING count(DISTINCT role) FILTER (role <> 'purged') < 2;

INSERT INTO notes
SELECT 'purged_rows', format('{}: {} purged over its splits, since their labels reach into the test period.',
                             scheme, counted(sum(size), 'training row') || if(sum(size) = 1, ' was', ' were'))
FROM block_roles JOIN forward_rounds USING (round) WHERE role = 'purged' AND population = 0
GROUP BY scheme ORDER BY scheme;

INSERT INTO listed
SELECT row.round, id, block, times
FROM signatures AS row
JOIN (SELECT DISTINCT * EXCLUDE (split, role) FROM block_roles WHERE role IN ('train', 'test')) AS used
    ON used.round = row.round AND used.time = row.time AND used.label_end IS NOT DISTINCT FROM row.label_end
    AND used.hand IS NOT DISTINCT FROM row.hand AND used.first_seen IS NOT DISTINCT FROM row.first_seen;

-- Neighbouring blocks with one role are one span.
INSERT INTO spans
SELECT round, split, role, min(block), max(block)
FROM (
    SELECT *, block - row_number() OVER (PARTITION BY round, split, role ORDER BY block) AS run
    FROM block_roles WHERE role IN ('train', 'test')
)
GROUP BY round, split, role, run;

DROP TABLE signatures;
