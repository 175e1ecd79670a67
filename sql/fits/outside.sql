-- Makes what the models that are not fitted from moments read: a user's scripts, and Python estimators.

-- Such a model's training score comes from a sample of its training rows, since predicting them all could cost
-- more than the fit. An inner fit needs none.
CREATE OR REPLACE MACRO rows_of_split(wanted) AS TABLE
SELECT id, y, w, times, role,
       role = 'train' AND purpose <> 'inner' AND split < 200 AND fingerprint(id) < 2000 / train_rows * 4294967296
           AS sampled
FROM placed
JOIN (FROM blocks_of('split_spans') WHERE split_key = wanted) USING (block)
JOIN split_list USING (split_key) JOIN split_sizes USING (split_key);

-- A fit sees its own features, and the columns that its model was offered but that are not encoded as features.
CREATE OR REPLACE VIEW raw_columns AS
SELECT fit, offered_columns.position, offered_columns.name, offered_columns.kind, offered_columns.is_number, left_out
FROM new_fits JOIN models USING (model_no) JOIN offered_columns ON position IN positions
LEFT JOIN features USING (position)
WHERE feature IN new_fits.features OR is_raw_input OR left_out IS NOT NULL AND new_fits.kind = 'sql';
