-- Reads raw. Refuses a last row that is labelled as a total, or whose numbers are the sums of their columns.

-- The first 200 columns are evidence enough.
SET VARIABLE last_row_sql = (
    SELECT format('SELECT unnest([{}]) AS position, unnest([{}]) AS cell FROM (FROM raw LIMIT 1 OFFSET {})',
                  select_list('{0}', position), select_list('v{0}::VARCHAR', position), $raw_row_count - 1)
    FROM (FROM raw_columns_read ORDER BY position LIMIT 200)
);

CREATE TABLE last_row AS
SELECT position, is_text, trimmed(cell) AS text, try_cast(replace(text, ',', '.') AS DOUBLE) AS number,
       regexp_full_match(text,
           '(?i)((grand|sub|overall) ?)?(totals?|sum|totale|summe|gesamt|合计|合計)( .{0,12})?:?|(mean|average):?')
               AS says_total
FROM query($last_row_sql) JOIN raw_columns_read USING (position)
WHERE $footer IS NULL AND (number <> 0 OR says_total);

-- A total is half its column's sum. Three numbers or fewer can add up to a fourth by chance.
CREATE MACRO adds_up(numbers, last) AS abs(sum(numbers) - 2 * last) <= 1e-4 * abs(last) AND count_if(numbers <> 0) > 4;

SET VARIABLE totals_sql = (
    SELECT format('SELECT count(*), [{}]::BOOLEAN[] AS adding, [{}]::BOOLEAN[] AS labelled FROM raw',
        coalesce(string_agg(format('adds_up({}, ''{}''::DOUBLE)', format(
            if(is_text, 'try_cast(replace(v{}, '','', ''.'') AS DOUBLE)', 'v{}'), position), number), ', ')
                FILTER (NOT says_total), ''),
        coalesce(string_agg(format('count_if(trimmed(v{0}) = (SELECT text FROM last_row WHERE position = {0})) = 1',
                                   position), ', ')
            FILTER (says_total), ''))
    FROM last_row
);

SELECT refuse(format('the last row of {} ({}) looks like a row of totals{}. Drop it with --footer 1, or keep it with '
                     '--footer 0.',
                     $input_name, whereabouts($raw_row_count - 1),
                     (SELECT format(': it holds ''{}''', arg_max(text, (says_total, -position))) FROM last_row)))
FROM query($totals_sql)
WHERE true IN labelled OR list_sum(adding::INTEGER[]) >= greatest(len(adding) / 2, 1);
