-- Reads what the schemes filled. Makes placed, and design: the rows as the fits read them.
-- Powers replace design and design_spans, since their columns differ from split to split.

-- Most runs weigh every row 1, and skip the multiplication.
SET VARIABLE times_w = if($weight IS NOT NULL OR EXISTS (FROM rounds WHERE kind IN ('bootstrap', 'sql')), 'w * ', '');

-- A small run would spend longer planning the placement for each pass than storing it.
CREATE OR REPLACE TABLE stored_placed AS FROM query(if($is_small, $placed_sql, 'SELECT 0'));
CREATE OR REPLACE VIEW placed AS FROM query(if($is_small, 'FROM stored_placed', $placed_sql));
CREATE OR REPLACE VIEW design AS SELECT * REPLACE (w * times AS w), y::DOUBLE AS x0 FROM placed;
CREATE OR REPLACE TABLE design_spans AS FROM split_spans;
