-- Reads usable and columns. Sets $stratum_sql to the stratum of a row, by the --stratify column:
-- its value, or for a number with many values, its quantile bin. Missing values are a stratum of their own.

SET VARIABLE stratified_by = (
    SELECT if(kind = 'number', as_number, as_label) FROM columns WHERE position = $stratify_position
);
CREATE TABLE stratum_values AS FROM query('SELECT ' || $stratified_by || ' AS value FROM usable');

SET VARIABLE may_bin = (
    SELECT kind = 'number' AND NOT categorical AND NOT ($classifying AND 'target' IN roles)
    FROM columns WHERE position = $stratify_position
);

-- The first rows mostly show that a number has many values, which saves counting them all.
SET VARIABLE binned = $may_bin AND (SELECT count(DISTINCT value) > 10 FROM (FROM stratum_values LIMIT 100));
SET VARIABLE stratum_count = (SELECT count(DISTINCT value) FROM stratum_values WHERE NOT $binned);
SET VARIABLE binned = $binned OR $may_bin AND $stratum_count > 10;

SELECT refuse(format('--stratify {} has {:,} different values, and the limit is 1,000. Did you mean --group?',
                     $stratify, $stratum_count))
WHERE $stratum_count > 1000 AND NOT $binned;

-- Up to ten bins, of twenty rows or more where the data allow.
SET VARIABLE bin_shares = (
    SELECT [edge / bins FOR edge IN range(1, bins)] FROM (SELECT least(10, greatest(2, n // 20)) AS bins FROM task)
);
SET VARIABLE stratum_edges = (SELECT quantile_disc(value, $bin_shares) FROM stratum_values WHERE $binned);
SET VARIABLE stratum_labels = (
    SELECT list(DISTINCT value ORDER BY value) FROM stratum_values WHERE NOT $binned AND value IS NOT NULL
);

SET VARIABLE stratum_sql = format('coalesce({}, 0)::INTEGER', if($binned,
    '1 + ' || array_to_string([
        format('({} > getvariable(''stratum_edges'')[{}])::INTEGER', $stratified_by, edge)
        FOR edge IN range(1, len($bin_shares) + 1)], ' + '),
    format('list_position(getvariable(''stratum_labels''), {})', $stratified_by)));

DROP TABLE stratum_values;
