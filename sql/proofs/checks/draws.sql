-- The draws.
WITH actual AS (
    SELECT scheme, split, [count(*), sum(id)] AS found
    FROM draws GROUP BY ALL
)
SELECT *, found = known AS verdict FROM actual FULL JOIN known_draws USING (scheme, split);
