-- Reads centred. One pass.
-- Makes block_sums: for each block that trains, the weighted sum of a * b for basis columns a >= b.

CREATE OR REPLACE TABLE basis_pairs AS
SELECT a.basis AS a, b.basis AS b, a.place AS a_place, b.place AS b_place,
       row_number() OVER (ORDER BY a.place, b.place) AS slot
FROM basis AS a JOIN basis AS b ON a.place >= b.place;

SET VARIABLE products_sql = (
    SELECT format('SELECT block, [{}] AS totals FROM (SELECT *, {} FROM centred WHERE trains) GROUP BY block',
                  select_list('sum(a{0} * z{1})', a_place, b_place),
                  (SELECT select_list($times_w || 'z{0} AS a{0}', place) FROM basis))
    FROM basis_pairs
);

-- A perfect hash table of hundreds of wide groups can be three times slower than a plain one.
SET perfect_ht_threshold = 0;
CREATE OR REPLACE TABLE product_sums AS FROM query($products_sql);
RESET perfect_ht_threshold;

CREATE OR REPLACE TABLE block_sums AS SELECT block, a, b, totals[slot] AS total FROM product_sums, basis_pairs;
