-- The held-out predictions, weighed by id so that each must be on its own row.
WITH actual AS (
    SELECT scheme, model, [count(*), avg(id * err), avg(id * prediction)] AS found
    FROM errors GROUP BY ALL
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_errors USING (scheme, model);
