-- Reads source and declared. Stores a wide and short table, with its plain numbers in one list: a statement costs
-- half a millisecond for each column that it names. A packed column's slot is its place in that list.

UPDATE declared SET slot = packed.slot
FROM (
    SELECT position, row_number() OVER (ORDER BY position) AS slot FROM declared
    WHERE kind = 'number' AND offered AND roles = [] AND NOT (categorical OR named_like_index OR may_group)
      AND position NOT IN (SELECT (value -> 'position')::INTEGER FROM json_each($carried_specs)) AND $test IS NULL
      -- A user's code gets each column in its own type.
      AND NOT $runs_own_code
) AS packed
WHERE declared.position = packed.position;

SET VARIABLE packed_sql = format(
    'SELECT id, {}, [{}]::DOUBLE[] AS numbers FROM source',
    (SELECT select_list('v{0}', position) FROM declared WHERE slot IS NULL),
    (SELECT select_list('v{0}::DOUBLE', position) FROM declared WHERE slot IS NOT NULL));
CREATE TABLE packed_source AS FROM query($packed_sql);
CREATE OR REPLACE VIEW source AS FROM packed_source;
SET VARIABLE read_in_place = []::VARCHAR[];

-- What profile.sql finds of a column. Only the rows with a gap, or a number too large to square, are taken apart.
CREATE MACRO packed_sizes(rows) AS TABLE
SELECT n, position, n - coalesce(gaps, 0) AS present, coalesce(size, 0) AS size
FROM declared LEFT JOIN (
    SELECT slot, count(*) - count(x) AS gaps, sum(abs(x)) AS size
    FROM (
        SELECT unnest(numbers) AS x, unnest(range(1, len(numbers) + 1)) AS slot FROM query_table(rows)
        WHERE CASE WHEN list_count(numbers) < len(numbers) THEN true ELSE list_inner_product(numbers, numbers) > 1e199 END
    )
    GROUP BY slot
) USING (slot), (SELECT count(*) AS n FROM query_table(rows))
WHERE slot IS NOT NULL;
