-- --test. Reads test_source, which has the positions of source, and ids that count down from -1.
-- Makes test_rows: those with a target, with y and w. Adds them to carried.

SET VARIABLE test_sql = (
    SELECT format('SELECT *, {} AS y, {} AS w, {} AS exposure
                   FROM (SELECT *, {} AS target FROM test_source) WHERE target IS NOT NULL',
        if($classifying, 'list_position(getvariable(''class_labels''), target) - 1', 'target'),
        coalesce((SELECT format('v{}::DOUBLE', position) FROM columns WHERE 'weight' IN roles), '1::DOUBLE'),
        coalesce((SELECT format('v{}::DOUBLE', position) FROM columns WHERE 'exposure' IN roles), '1::DOUBLE'),
        format(if($classifying, 'label(v{})', 'nullif(v{}::DOUBLE, ''NaN'')'), position))
    FROM columns WHERE 'target' IN roles
);
CREATE TABLE test_rows AS FROM query($test_sql);

SELECT refuse(format('data row {:,} of {} has {}', -id, $test_name, CASE
    WHEN y IS NULL THEN format('the class ''{}'', which {} lacks. Correct it, or leave the row out.', target, $input_name)
    WHEN NOT isfinite(y) THEN 'an infinite target. Correct it, or leave the cell empty.'
    WHEN (isfinite(exposure) AND exposure > 0) IS NOT true THEN 'an exposure that is no number above 0. Correct it.'
    ELSE 'a weight that is missing, negative or infinite. Correct it.' END))
FROM (
    FROM test_rows WHERE (isfinite(y + w + exposure) AND w >= 0 AND exposure > 0) IS NOT true ORDER BY id DESC LIMIT 1
);

SELECT refuse(format('{} has no row with a target and a weight. Check that it is the right file.', $test_name))
WHERE NOT EXISTS (FROM test_rows WHERE w > 0);

CREATE TABLE test_sizes AS SELECT (SELECT count(*) FROM test_source) AS given, count(*) AS used FROM test_rows;
SET VARIABLE test_description = (
    SELECT format('{}: {} used of {:,}, scored once', $test_name, counted(used, 'row'), given) FROM test_sizes
);

INSERT INTO notes
SELECT 'missing_target', format('{} of {} had no target.', counted(given - used, 'row'), $test_name)
FROM test_sizes WHERE used < given;

SET VARIABLE carried_sql = $carried_sql || (
    SELECT if($carries, format(' UNION ALL SELECT id, {} FROM test_rows',
                               select_list('try_cast(v{0} AS {1})', position, type)), '')
    FROM carried_columns JOIN declared USING (position)
);
