-- Test rows with an exact copy in training are counted under each scheme.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('duplicate_rows', 'bootstrap:samples=2: 13 of 27 test rows'),
    ('duplicate_rows', 'holdout:repeats=3: 16 of 30 test rows'),
    ('duplicate_rows', 'kfold:k=3: 22 of 40 test rows'),
    ('duplicate_rows', 'loo: 24 of 40 test rows'),
    ('undefined_score', 'loo: R² is defined in 0 of 40 splits');
