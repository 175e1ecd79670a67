-- Each term's estimate, averaged over the splits, in order of the terms' names.
WITH actual AS (
    SELECT scheme, model, coalesce(class, '') AS label, list(estimate ORDER BY term) AS found
    FROM (SELECT scheme, model, class, term, avg(estimate) AS estimate FROM fits GROUP BY ALL) GROUP BY ALL
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_fits USING (scheme, model, label);
