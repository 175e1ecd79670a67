-- A model written in SQL is fitted and tuned on each split's training rows alone.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('modulo:k=2', 'line', [2, 37, 1.4359584118, 2.0818693414, 2.0818693414, 0, 2.9591521719]),
    ('modulo:k=2', 'neighbours', [2, 37, 1.6221822214, 2.0818693414, 2.0818693414, 0, 4.4366617689]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('modulo:k=2', 'line', [1.4209892066, 1.4209892066]),
    ('modulo:k=2', 'neighbours', [1.4375080867, 1.4375080867]);

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('modulo:k=2', 'neighbours', 0, 'k=2', [2, 0, 1.7062613114, 1.5638527296]),
    ('modulo:k=2', 'neighbours', 1, 'k=6', [2, 0, 2.0575380375, 2.0159127]);
