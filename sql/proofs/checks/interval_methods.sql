-- How each interval is made.
WITH actual AS (
    SELECT scheme, interval_method AS found
    FROM result
)
SELECT *, found = known AS verdict FROM actual FULL JOIN known_interval_methods USING (scheme);
