-- Makes the tables that NumPy's learners fill, beside those of every learner.

CREATE TABLE split_terms (
    split_key INTEGER, term INTEGER, centre DOUBLE, mean DOUBLE, train_weight DOUBLE, variance DOUBLE, scale DOUBLE,
    varies BOOLEAN
);
CREATE TABLE feature_weights (split_key INTEGER, feature INTEGER, weight DOUBLE);
-- A class that a split's training rows lack has no row.
CREATE TABLE split_classes (split_key INTEGER, class INTEGER, share DOUBLE);
-- With --exposure, the training rows' total target over their total exposure.
CREATE TABLE split_rates (split_key INTEGER, rate DOUBLE);
