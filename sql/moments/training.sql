-- Reads training_parts and the blocks' moments.
-- Makes split_terms and split_products: each split's training means, scales and cross-products.

CREATE OR REPLACE TABLE training_centres AS FROM merged_terms('training_parts');

CREATE OR REPLACE TABLE split_products AS
SELECT whole AS split_key, a, b, zz FROM merged_products('training_parts', 'training_centres');

-- mean is what remains about the centre: a level's share, or a number's rounding error.
-- A spread at the level of that rounding error is a constant.
CREATE OR REPLACE TABLE split_terms AS
SELECT split_key, term, centre, total / train_weight AS mean, train_weight,
       greatest(zz / train_weight - mean * mean, 0) AS variance,
       if(is_number, sqrt(variance), 1) AS scale,
       variance > if(is_number, pow(1e-14 * centre, 2), 1e-13 * mean) AS varies
FROM training_centres
JOIN split_products ON split_key = whole AND a = term AND b = term
JOIN (SELECT whole, weight AS train_weight FROM training_centres WHERE term = 0) USING (whole);
