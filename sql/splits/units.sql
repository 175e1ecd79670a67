-- Reads the members. Makes unit_rows (each member with its unit) and units: what a split keeps whole.
-- A unit is a group, or else a row. A group's stratum is the one of whose rows it holds the largest share.

SET VARIABLE unit_rows_sql = if($group IS NULL, 'SELECT *, id AS unit FROM ' || $members, $member_roles_sql);
CREATE OR REPLACE VIEW unit_rows AS SELECT population, id, times, stratum, unit FROM query($unit_rows_sql);

CREATE OR REPLACE TABLE units AS
SELECT population, unit, min(first_id) AS id, sum(size)::BIGINT AS size,
       arg_max(stratum, (size / stratum_size, -stratum)) AS stratum,
       row_number() OVER (PARTITION BY population ORDER BY unit) - 1 AS slot
FROM (
    SELECT population, unit, stratum, min(id) AS first_id, count(*) AS size,
           sum(count(*)) OVER (PARTITION BY population, stratum) AS stratum_size
    FROM unit_rows GROUP BY population, unit, stratum
)
GROUP BY population, unit;
