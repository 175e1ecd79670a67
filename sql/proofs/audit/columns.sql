-- Columns that cannot be features are left out, each with its reason, and all the others are used.
-- The expected rows follow from how sql/proofs/data/untidy.sql builds each column.

WITH expected(code, opening) AS (VALUES
    ('missing_target', '2 rows of 45 had no y and were dropped'),
    ('identifier', 'Left out Unnamed: 0, shop_id, owner_id, title:'),
    ('date', 'Left out opened, written:'),
    ('unsupported_type', 'Left out tags:'),
    ('empty_column', 'Left out blank:'),
    ('free_text', 'Left out remark, sparser: free text or codes, with up to 22 different values'),
    ('role', 'Left out visits: it gives each row''s weight'),
    ('gaps_filled', 'Gaps in gappy take'),
    ('redundant_feature', 'twice: '),
    ('similar_labels', 'kind has labels that differ only in case or a final stop, and count as different: Bar, bar..')
)
SELECT *, found.code = expected.code AS verdict
FROM (FROM notes WHERE code NOT IN ('unseen_level', 'no_better_than_baseline')) AS found
FULL JOIN expected ON starts_with(message, opening);

-- A number is one term, and a category one term a level, with its gaps as a level of their own.
WITH expected(feature, terms) AS (VALUES
    ('(intercept)', 1), ('street', 21), ('sparse', 21), ('x', 1), ('twice', 1), ('gappy', 1),
    ('open', 2), ('kind', 4), ('floor', 3)
)
SELECT *, found = terms AS verdict
FROM (SELECT split_part(term, '=', 1) AS feature, count(*) AS found FROM fits WHERE split = 0 GROUP BY ALL)
FULL JOIN expected USING (feature);

-- Numbers taken as a category are named without a decimal point.
SELECT list(term ORDER BY term) = ['floor=10', 'floor=2', 'floor=6'] AS verdict FROM fits WHERE split = 0 AND term LIKE 'floor%';
