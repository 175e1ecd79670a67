-- Splines and products in a model of two classes, scored in SQL.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'bent', [3, 60, 0.7582071, 0.5666667, 0.5, 0.6182221, 0.8981921]),
    ('kfold:k=3', 'product', [3, 60, 0.7756734, 0.5666667, 0.5, 0.2964824, 1]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'bent', [0.7083333, 0.7690309]),
    ('kfold:k=3', 'product', [0.7666667, 0.8445818]);
