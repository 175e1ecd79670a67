-- Reads block_sums and centres.
-- Makes block_terms and block_products, and the macros that merge them over any set of blocks.
--
-- About a new centre, a column with its gaps filled by that centre is z + shift * o, where shift is the old
-- centre less the new. So four sums for a pair of terms (zz, zo, oz, oo) are enough to merge blocks exactly.
-- Blocks are only ever added: taking a test block from a total would let its outliers wipe out digits.
-- A level keeps the centre 0.

CREATE OR REPLACE TABLE presence AS SELECT term, is_number, if(has_gaps, -1 - term, -1) AS present FROM terms;

CREATE OR REPLACE TABLE block_terms AS
WITH margins AS (FROM block_sums WHERE b = -1 OR a = -1),
means AS (
    SELECT block, unnest((SELECT list(term ORDER BY term) FROM terms WHERE is_number)) AS term,
           unnest([*COLUMNS('^m\d+$')]) AS centre
    FROM centres
)
SELECT z.block, presence.term, is_number, coalesce(centre, 0) AS centre, o.total AS weight, z.total
FROM presence
JOIN margins AS z ON z.a = presence.term
JOIN margins AS o ON o.block = z.block AND o.a = -1 AND o.b = present
LEFT JOIN means ON means.block = z.block AND means.term = presence.term;

CREATE OR REPLACE TABLE block_products AS
WITH with_presence AS (FROM block_sums WHERE b < 0)
SELECT zz.block, zz.a, zz.b, zz.total AS zz, zo.total AS zo, oz.total AS oz, oo.total AS oo
FROM block_sums AS zz
JOIN presence AS first ON first.term = zz.a
JOIN presence AS second ON second.term = zz.b
LEFT JOIN with_presence AS zo ON (zo.block, zo.a, zo.b) = (zz.block, zz.a, second.present)
LEFT JOIN with_presence AS oz ON (oz.block, oz.a, oz.b) = (zz.block, zz.b, first.present)
LEFT JOIN with_presence AS oo
    ON (oo.block, oo.a, oo.b) = (zz.block, greatest(first.present, second.present),
                                 least(first.present, second.present));

DROP TABLE block_sums;

-- parts is a table of (whole, block).
CREATE OR REPLACE MACRO merged_terms(parts) AS TABLE
SELECT whole, term, is_number, new_centre AS centre, sum(weight) AS weight,
       sum(total + weight * (centre - new_centre)) AS total
FROM (
    SELECT *, if(is_number, coalesce(ratio(sum(weight * centre + total) OVER one, sum(weight) OVER one), 0), 0)
                  AS new_centre
    FROM query_table(parts) JOIN block_terms USING (block)
    WINDOW one AS (PARTITION BY whole, term)
)
GROUP BY whole, term, is_number, new_centre;

-- new_centres is a table of (whole, term, centre).
CREATE OR REPLACE MACRO merged_products(parts, new_centres) AS TABLE
WITH shifts AS MATERIALIZED (
    SELECT whole, block, term, old.centre - coalesce(new.centre, 0) AS shift
    FROM query_table(parts) JOIN block_terms AS old USING (block)
    LEFT JOIN query_table(new_centres) AS new USING (whole, term)
)
SELECT first.whole, a, b,
       sum(zz + second.shift * zo + first.shift * (oz + second.shift * oo)) AS zz,
       sum(zo + first.shift * oo) AS zo, sum(oz + second.shift * oo) AS oz, sum(oo) AS oo
FROM block_products AS pair
JOIN shifts AS first ON first.block = pair.block AND first.term = a
-- LEFT keeps DuckDB from pairing the shifts with each other first, which is terms squared for every block.
LEFT JOIN shifts AS second ON second.whole = first.whole AND second.block = pair.block AND second.term = b
GROUP BY first.whole, a, b;
