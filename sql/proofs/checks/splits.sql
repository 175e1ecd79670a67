-- One character a row: T if it is tested, else how many times it trains, or a dot for neither.
WITH actual AS (
    SELECT scheme, split, string_agg(if(role = 'test', 'T', coalesce(weight::VARCHAR, '.')), '' ORDER BY id) AS found
    FROM (SELECT DISTINCT scheme, split FROM splits) CROSS JOIN range(38) AS rows(id)
    LEFT JOIN splits USING (scheme, split, id) GROUP BY scheme, split
)
SELECT *, found = known AS verdict FROM actual FULL JOIN known_splits USING (scheme, split);
