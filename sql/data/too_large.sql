-- Reads columns and usable. Refuses a number that cannot be computed with.

-- Squares of anything larger would overflow. Only a suspect column is searched for the row.
SET VARIABLE too_large_sql = (
    SELECT format('SELECT id, unnest([{}]::INTEGER[]) AS position, unnest([{}]::DOUBLE[]) AS value FROM usable',
                  select_list('{0}', position), select_list('{1}', position, as_number))
    FROM columns
    WHERE NOT categorical AND size > 1e100
);

SELECT refuse(string_agg(
    format('column ''{}'' has the {} value {} in {}', name, if(isinf(value), 'infinite', 'impossibly large'),
           value::VARCHAR, whereabouts(id)), '; ' ORDER BY position) || '. Correct it, or leave the cell empty.')
FROM (
    SELECT position, min(id) AS id, arg_min(value, id) AS value FROM query($too_large_sql)
    WHERE abs(value) > 1e100 GROUP BY position
)
JOIN columns USING (position) HAVING count(*) > 0;
