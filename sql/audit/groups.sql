-- Reads usable and declared. Notes an id that repeats, so that one patient or shop is on both sides of a split.
-- Above 100,000 rows it follows a share of the ids, with all their rows.

SET VARIABLE repeats_sql = (
    SELECT format(
        'SELECT position, count(*) AS n, avg(y) AS mean, var_pop(y) AS within,
                any_value(regexp_matches(value, ''^-?\d*\.\d+$'')) AS is_fraction
         FROM (SELECT {} AS y, unnest([{}]) AS position, unnest([{}]) AS value FROM usable)
         WHERE value IS NOT NULL GROUP BY position, value',
        $y_sql, select_list('{0}', position),
        select_list('CASE WHEN hash(v{0}) >> 48 <= getvariable(''followed_hashes'') THEN label(v{0}) END', position))
    FROM declared WHERE may_group AND kind IN ('number', 'text')
);

-- A person's rows are alike in ways that the target need not show. Other ids count when the target follows them.
INSERT INTO notes
WITH repeats AS (
    SELECT position, sum(n) AS rows, count(*) AS different, bool_or(is_fraction) AS is_amount,
           sum(n * pow(mean - grand_mean, 2)) AS between_ids, sum(n * within) AS within_ids
    FROM (
        SELECT *, sum(n * mean) OVER one / sum(n) OVER one AS grand_mean FROM query($repeats_sql)
        WINDOW one AS (PARTITION BY position)
    )
    GROUP BY position
)
SELECT 'likely_group', format(
    '{}: rows with one value are on both sides of a split, which flatters the score on new ones. If those are what you '
    'will predict, add --group {}.',
    some_of(list(format('{} repeats ({:.3g} rows a value)', name, rows / different)
                 ORDER BY NOT names_people, position)),
    arg_min(name, (NOT names_people, position)))
FROM repeats JOIN declared USING (position)
WHERE different <= 0.9 * rows AND NOT is_amount AND (
    names_people AND different >= if(named_like_id, 5, 10)
    OR different >= 20 AND beyond_chance(ratio(rows * between_ids, between_ids + within_ids), different - 1))
HAVING count(*) > 0;
