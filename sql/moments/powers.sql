-- Reads placed, split_spans, terms and models.
-- Adds a term for each power of each number, and replaces design and design_spans.
--
-- Plain powers are so alike that least squares loses every digit by degree 10. Chebyshev polynomials on
-- the training rows' range span the same curves and do not. That range differs by split, so here each
-- split has two blocks of its own: 2 * split_key trains, and the next one tests.

DELETE FROM terms WHERE power > 1;
INSERT INTO terms BY NAME
SELECT (SELECT max(term) FROM terms) + row_number() OVER (ORDER BY powers.power, feature) AS term, feature,
       name || '^' || powers.power AS name, true AS is_number, false AS has_gaps, powers.power
FROM features, range(2, $max_degree + 1) AS powers(power) WHERE is_number;

SET VARIABLE term_count = (SELECT count(*) FROM terms);

SELECT refuse(format('degree {} makes {:,} model terms, and the limit is {:,}. Lower it, or use fewer features.',
                     $max_degree, max(term), $max_terms))
FROM terms HAVING max(term) > $max_terms;

CREATE OR REPLACE VIEW rows_by_split AS
SELECT split_key, role, placed.* EXCLUDE (block) REPLACE (w * times AS w)
FROM placed JOIN blocks_of('split_spans') USING (block);

-- A gap takes the training mean before it is raised to a power.
CREATE OR REPLACE MACRO training_range(x, w) AS {
    fill: coalesce(ratio(sum(w * x), sum(w) FILTER (x IS NOT NULL)), 0),
    middle: coalesce((max(x) + min(x)) / 2, 0),
    reach: coalesce(nullif((max(x) - min(x)) / 2, 0), 1)
};
SET VARIABLE ranges_sql = (
    SELECT format('SELECT split_key, {} FROM rows_by_split WHERE role = ''train'' AND w > 0 GROUP BY split_key',
                  select_list('training_range(x{0}, w) AS range{0}', feature))
    FROM features WHERE is_number
);
CREATE OR REPLACE TABLE ranges AS FROM query($ranges_sql);

CREATE OR REPLACE MACRO in_range(x, span) AS (coalesce(x, span.fill) - span.middle) / span.reach;

SET VARIABLE powers_sql = (
    SELECT format(
        'SELECT 2 * split_key + (role = ''test'')::INTEGER AS block, * EXCLUDE (split_key, role), y::DOUBLE AS x0, {}
         FROM (SELECT rows_by_split.*, {} FROM rows_by_split LEFT JOIN ranges USING (split_key))',
        select_list('{1} AS x{0}', term, chebyshev_text('t' || feature, power)),
        (SELECT select_list('in_range(x{0}, range{0}) AS t{0}', feature) FROM features WHERE is_number))
    FROM terms WHERE power > 1
);
CREATE OR REPLACE VIEW design AS FROM query($powers_sql);

CREATE OR REPLACE TABLE design_spans AS
SELECT split_key, role, 2 * split_key + (role = 'test')::INTEGER AS first_block, first_block AS last_block
FROM split_list, (VALUES ('train'), ('test')) AS roles(role);
