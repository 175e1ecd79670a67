-- Reads declared and usable. One pass for the numbers, and one for the labels.
-- Makes columns (what each column holds) and labels.

CREATE VIEW profiled AS
SELECT *, offered AND (categorical OR kind IN ('text', 'boolean') OR kind = 'number' AND named_like_index)
           AS is_labelled, if(slot IS NULL, 'v' || position, format('numbers[{}]', slot)) AS as_is
FROM declared WHERE offered OR stratifies OR roles <> [];

-- A file's reader holds megabytes for each column, so many columns are read in several batches.
SET VARIABLE column_batches = (SELECT if(len($read_in_place) = 0, 1, least(1 + count(*) // 25, 6)) FROM profiled);

-- A NaN or an infinity shows in the sum. max() would miss a NaN: Parquet's statistics answer it and omit them.
SET VARIABLE sizes_sql = (
    SELECT string_agg(part, ' UNION ALL ') || if($is_wide, ' UNION ALL FROM packed_sizes(''usable'')', '') FROM (
        SELECT format(
            'SELECT count(*) AS n, unnest([{}]) AS position, unnest([{}]) AS present, unnest([{}]::DOUBLE[]) AS size
             FROM usable',
            select_list('{0}', position),
            select_list('{1}', position, if(is_labelled, '0', format('count(v{})', position))),
            select_list('{1}', position, if(kind = 'number', format('sum(abs(v{}::DOUBLE))', position), '0'))) AS part
        FROM profiled WHERE slot IS NULL GROUP BY position % $column_batches
    )
);
CREATE TABLE column_sizes AS FROM query($sizes_sql);

SET VARIABLE labels_sql = (
    SELECT if(count(*) = 0, 'SELECT 0 AS position, '''' AS label, 0 AS n LIMIT 0', format(
        'SELECT position, label, count(*) AS n
         FROM (SELECT unnest([{}]) AS position, unnest([{}]) AS label FROM usable) GROUP BY ALL',
        select_list('{0}', position), select_list('{1}', position, label_text(as_is, type))))
    FROM profiled WHERE is_labelled
);
CREATE TABLE labels AS FROM query($labels_sql);

CREATE TABLE columns AS
SELECT *,
       present < n OR coalesce(isnan(size), false) AS has_gaps,
       format(if(isnan(size), 'nullif({}::DOUBLE, ''NaN'')', '{}::DOUBLE'), as_is) AS as_number,
       label_text(as_is, type) AS as_label
FROM (
    SELECT profiled.*, n, size, coalesce(labelled, present) AS present,
           if(is_labelled, coalesce(different, 0), NULL) AS different, is_dated IS true AS is_dated
    FROM profiled JOIN column_sizes USING (position)
    LEFT JOIN (
        SELECT position, sum(n)::BIGINT AS labelled, count(*) AS different,
               looks_like_date(min(label)) AND looks_like_date(max(label)) AS is_dated
        FROM labels WHERE label IS NOT NULL GROUP BY position
    ) USING (position)
);
