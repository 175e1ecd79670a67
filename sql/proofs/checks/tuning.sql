-- What each split tried and chose, by a loop over its inner splits.
WITH actual AS (
    SELECT scheme, model, split, string_agg(candidate, ' ' ORDER BY step) FILTER (chosen) AS choice, [count(*),
           max(step), avg(score), min(score) FILTER (chosen)] AS found
    FROM tuning GROUP BY scheme, model, split
)
SELECT *, agrees(found, known) AS verdict FROM actual FULL JOIN known_tuning USING (scheme, model, split, choice);
