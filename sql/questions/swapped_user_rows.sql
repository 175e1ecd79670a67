-- Reads swaps and shown_columns. Makes user_swapped: the fit's test rows with features permuted, numbered by swap.

SET VARIABLE user_swapped_sql = (
    SELECT format(
        'WITH shown AS (SELECT id, {} FROM usable)
         SELECT swap AS {}, {} FROM swaps JOIN shown AS own USING (id) JOIN shown AS other ON other.id = donor
         WHERE split_key = {}',
        select_list('{1} AS v{0}', position, value), $row_id,
        select_list('{1}', position, format('if(feature = {0}, other.v{1}, own.v{1}) AS {2}', coalesce(feature, -1),
                                            position, shown_as)),
        $fit_split)
    FROM shown_columns LEFT JOIN (SELECT position, feature FROM features) USING (position) WHERE NOT is_outcome
);
CREATE OR REPLACE TABLE user_swapped AS FROM query($user_swapped_sql);
