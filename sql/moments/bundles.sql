-- Reads design_spans. Replaces bundle_parts and training_parts.
--
-- With k folds, merging each split's k - 1 blocks would cost k squared. A bundle is 8, 64, 512... blocks
-- merged once, and a span is covered by the largest bundles that fit in it.

CREATE OR REPLACE MACRO bundle_id(size, start) AS if(size = 1, start, -(start + size // 2))::INTEGER;

CREATE OR REPLACE TABLE covers AS
WITH sized AS (
    SELECT split_key, size,
           (first_block + size - 1) // size AS first_bundle, (last_block + 1) // size AS end_bundle,
           (first_bundle + 7) // 8 * 8 AS first_covered, end_bundle // 8 * 8 AS end_covered
    FROM design_spans, (SELECT 1 << (3 * level) AS size FROM range(8) AS levels(level))
    WHERE role = 'train'
)
SELECT split_key, size, size * unnest(if(first_covered < end_covered,
           range(first_bundle, first_covered) || range(end_covered, end_bundle),
           range(first_bundle, end_bundle))) AS start
FROM sized;

CREATE OR REPLACE TABLE bundle_parts AS
SELECT bundle_id(size, start) AS whole, unnest(range(start, start + size))::INTEGER AS block
FROM (SELECT DISTINCT size, start FROM covers WHERE size > 1);

CREATE OR REPLACE VIEW training_parts AS SELECT split_key AS whole, bundle_id(size, start) AS block FROM covers;
