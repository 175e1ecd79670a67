-- --learning-curve. Reads units. Makes curve_shares, and slices: the first of them that holds each row.
-- Rows (or groups) are shuffled once within strata and cut into slices, so each training set holds the smaller ones.

SET VARIABLE shares = (
    SELECT list(share ORDER BY share) FROM unnest([0.1, 0.25, 0.5, 0.75]::DOUBLE[]) AS each(share)
    WHERE share * $unit_count >= 10
);
SELECT refuse(format('--learning-curve needs at least 14 {}, and there are {}.', if($group IS NULL, 'rows', 'groups'),
                     $unit_count))
WHERE $shares IS NULL;

CREATE OR REPLACE TABLE slices AS
SELECT unit_rows.id, len([share FOR share IN $shares IF share <= place])::INTEGER AS slice
FROM (
    SELECT unit, (row_number() OVER shuffled - 1) / count(*) OVER (PARTITION BY stratum) AS place FROM units
    WINDOW shuffled AS (PARTITION BY stratum
                        ORDER BY random_key(unit, stride_for($seed || '/curve'), salt_for($seed || '/curve')))
)
JOIN unit_rows USING (unit);

CREATE OR REPLACE TABLE curve_shares AS SELECT generate_subscripts($shares, 1) AS slices, unnest($shares) AS share;
