-- Reads design, centres and terms.
-- Makes basis and centred: the columns whose products are summed in each block.
--
-- Basis column t is z, the number of term t less its block's mean, and 0 in a gap.
-- Basis column -1 - t is o, which is 1 where term t is present. Terms without gaps share the target's, -1.

CREATE OR REPLACE TABLE basis AS
WITH each_column AS (
    SELECT term AS basis, format(if(has_gaps, 'coalesce(x{0} - m{0}, 0)', 'x{0} - m{0}'), term) AS formula
    FROM terms WHERE is_number
    UNION ALL
    SELECT -1 - term, format('(x{} IS NOT NULL)::DOUBLE', term) FROM terms WHERE has_gaps
    UNION ALL
    SELECT -1, '1::DOUBLE'
)
SELECT *, row_number() OVER (ORDER BY basis) - 1 AS place FROM each_column;

SET VARIABLE centred_sql = (
    SELECT format('SELECT id, block, trains, y, w, {} {} FROM design JOIN centres USING (block)',
                  select_list('{1} AS z{0}', place, formula),
                  (SELECT ', ' || select_list('c{0}', feature) FROM features WHERE NOT is_number))
    FROM basis
);
CREATE OR REPLACE VIEW centred AS FROM query($centred_sql);
