-- Reads bundle_parts. Adds the bundles to block_terms and block_products.

CREATE OR REPLACE TABLE bundle_terms AS FROM merged_terms('bundle_parts');
INSERT INTO block_products FROM merged_products('bundle_parts', 'bundle_terms');
INSERT INTO block_terms FROM bundle_terms;
