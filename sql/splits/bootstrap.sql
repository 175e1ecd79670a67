-- bootstrap. Reads samples, drawn and units; adds listed and spans.
-- Block 0 is the bag, where a row trains once for each draw. Block 1 tests: the rows never drawn, or
-- with `test`, the rows set aside.

CREATE OR REPLACE TABLE slot_rows AS
SELECT population, slot, unit_rows.id, times FROM units JOIN unit_rows USING (population, unit);

-- A sample with `test` shuffles the units first. Those in the last slots, which no draw reaches, are set aside.
CREATE OR REPLACE TABLE shuffled_slots AS
SELECT round, slot AS own_slot,
       row_number() OVER (PARTITION BY round ORDER BY random_key(own_slot, stride, xor(salt, 4294967295))) - 1 AS place
FROM units JOIN samples USING (population) WHERE set_aside > 0;

INSERT INTO listed
SELECT round, id, 0, times * copies
FROM (
    SELECT drawn.round, population, coalesce(own_slot, slot) AS slot, copies
    FROM drawn JOIN samples USING (round)
    LEFT JOIN shuffled_slots ON (shuffled_slots.round, place) = (drawn.round, slot)
)
JOIN slot_rows USING (population, slot);

CREATE OR REPLACE TABLE bags AS
SELECT round, bitstring_agg(slot, 0, $most_slots) AS is_drawn FROM drawn GROUP BY round;

INSERT INTO listed
SELECT round, id, 1, times
FROM slot_rows JOIN samples USING (population) LEFT JOIN bags USING (round)
WHERE CASE WHEN set_aside = 0 THEN coalesce(get_bit(is_drawn, slot::INTEGER), 0) = 0 END
UNION ALL
SELECT round, id, 1, times
FROM shuffled_slots JOIN samples USING (round) JOIN slot_rows USING (population)
WHERE slot = own_slot AND place >= slots;

INSERT INTO spans
SELECT round, repeat, unnest(all_but(1, 2), max_depth := 2) FROM samples;

DROP TABLE drawn;
