-- The .632 estimates blend the apparent and out-of-bag errors of a regression.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_bootstrap_632(scheme, model, known) AS VALUES
    ('bootstrap:samples=6', 'linear', [1.5553482485, 1.6007604685]),
    ('bootstrap:samples=6', 'noise', [2.2573706303, 2.3265235177]);
