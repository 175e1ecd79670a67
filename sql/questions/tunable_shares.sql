-- --learning-curve, with tuning. Reads slices and the outer training rows.
-- Removes the curve_shares at which some training set has too few times, groups or rows for the inner folds.

CREATE OR REPLACE TABLE untunable_shares AS
WITH settings AS (
    SELECT coalesce(try_cast($inner_spec ->> '$.settings.k' AS BIGINT), 2) AS k,
           coalesce(try_cast($inner_spec ->> '$.settings.gap' AS BIGINT), 0) AS gap,
           greatest(floor(try_cast($inner_spec ->> '$.settings.test' AS DOUBLE)), 1) AS test
),
first_slices AS (
    SELECT split_key, min(slice) AS slice
    FROM query($placed_sql) AS placed JOIN blocks_of('split_spans', 'train') USING (block) JOIN slices USING (id)
    JOIN query(if($time IS NULL, 'SELECT id, unit FROM unit_rows', 'SELECT id, time AS unit FROM row_roles')) USING (id)
    GROUP BY split_key, unit
),
sizes AS (SELECT share, count_if(slice < slices) AS unit_count FROM first_slices, curve_shares GROUP BY share, split_key)
SELECT DISTINCT share FROM sizes, settings WHERE unit_count < if($time IS NULL, k, k * test + gap + 1);

DELETE FROM curve_shares WHERE share IN (FROM untunable_shares);

SELECT refuse(format('--learning-curve tunes on shares of each training set, and every share is too small for the inner '
                     'scheme {}. Drop it, or lower k in --inner.', $inner_spec ->> 'label'))
WHERE NOT EXISTS (FROM curve_shares);

INSERT INTO notes
SELECT 'share_left_out', format('The learning curve leaves out {}: too few training rows to tune by {}. Lower k in --inner.',
                                string_agg(format('{:.0f}%', 100 * share), ', ' ORDER BY share), $inner_spec ->> 'label')
FROM untunable_shares HAVING count(*) > 0;
