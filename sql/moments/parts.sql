-- Reads design_spans. Makes training_parts, the blocks that each split trains on, and an empty bundle_parts.

CREATE OR REPLACE VIEW training_parts AS SELECT split_key AS whole, block FROM blocks_of('design_spans', 'train');
CREATE OR REPLACE TABLE bundle_parts (whole INTEGER, block INTEGER);
