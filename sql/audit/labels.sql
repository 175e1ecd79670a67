-- Reads terms and classes. Notes labels that look alike.
-- Typed data keeps its labels exact, so one level written in two ways becomes two.

INSERT INTO notes
SELECT 'similar_labels', format(
    '{} has labels that differ only in case or a final stop, and count as different: {}.{}', name,
    some_of(list(level ORDER BY level)),
    if($labels IS NULL AND count(DISTINCT lower(level)) < count(*), ' --labels fold makes cases one.', ''))
FROM (
    SELECT features.name, level FROM terms JOIN features USING (feature) UNION ALL SELECT target, label
    FROM classes, task
)
WHERE length(level) > 1 GROUP BY name, lower(rtrim(level, '.')) HAVING count(*) > 1 ORDER BY name, min(level);
