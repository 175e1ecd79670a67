-- --by. Reads carried. Makes segment_list, and row_segments: each row's segment of each column.
-- A number or date with over ten values is cut at its quintiles, which come from about 100,000 rows.

CREATE TABLE by_columns AS
SELECT place, position, carried_columns.name, type, regexp_matches(type, '^(DATE|TIMESTAMP)') AS is_dated,
       CASE WHEN is_dated THEN format('epoch(v{})', position)
            WHEN kind = 'number' AND NOT categorical THEN format('nullif(v{}::DOUBLE, ''NaN'')', position) END AS amount
FROM carried_columns JOIN declared USING (position) WHERE is_by;

SET VARIABLE amounts_sql = (
    SELECT format('SELECT unnest([{}]) AS place, unnest([{}]::DOUBLE[]) AS amount FROM carried
                   WHERE id >= 0 AND fingerprint(id) < (SELECT 100_000 / n * 4294967296 FROM task)',
                  select_list('{0}', place), select_list('{1}', place, coalesce(amount, 'NULL')))
    FROM by_columns
);
CREATE TABLE by_edges AS
SELECT place, list_sort([edge FOR edge IN list_distinct(quintiles || [lowest]) IF edge < highest
                         AND (edge IN quintiles OR quintiles[1] = highest)]) AS edges
FROM (
    SELECT place, quantile_disc(amount, [0.2, 0.4, 0.6, 0.8]) AS quintiles, min(amount) AS lowest, max(amount) AS highest
    FROM query($amounts_sql) GROUP BY place HAVING count(DISTINCT amount) > 10
);

SET VARIABLE by_cells_sql = (
    SELECT string_agg(format('SELECT id, {} AS place, {} AS bin, {} AS label FROM carried', place,
        if(edges IS NULL, '0',
           array_to_string([format('({} > ''{}''::DOUBLE)::INTEGER', amount, edge::VARCHAR) FOR edge IN edges], ' + ')),
        if(edges IS NULL, label_text('v' || position, type), 'NULL::VARCHAR')), ' UNION ALL ')
    FROM by_columns LEFT JOIN by_edges USING (place)
);
CREATE VIEW by_cells AS FROM query($by_cells_sql);

CREATE MACRO edge_text(edge, is_dated) AS if(is_dated,
    regexp_replace(try(make_timestamp((edge * 1e6)::BIGINT))::VARCHAR, ' 00:00:00$', ''),
    if(edge = round(edge), label(edge), format('{:.6g}', edge)));

CREATE TABLE segment_list AS
SELECT row_number() OVER (ORDER BY place, bin, try_cast(label AS DOUBLE), label) AS segment_no, place, bin, label, name,
       CASE WHEN edges IS NULL OR bin IS NULL THEN coalesce(label, '(missing)')
            ELSE concat_ws(', ', 'over ' || edge_text(edges[nullif(bin, 0)], is_dated),
                           'up to ' || edge_text(edges[bin + 1], is_dated)) END AS segment
FROM (SELECT DISTINCT place, bin, label FROM by_cells) JOIN by_columns USING (place) LEFT JOIN by_edges USING (place);

CREATE VIEW row_segments AS
SELECT id, segment_no FROM by_cells JOIN segment_list AS known ON known.place = by_cells.place
    AND known.bin IS NOT DISTINCT FROM by_cells.bin AND known.label IS NOT DISTINCT FROM by_cells.label;
