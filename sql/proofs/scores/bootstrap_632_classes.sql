-- The .632 estimates blend the apparent and out-of-bag errors of a classifier.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_bootstrap_632(scheme, model, known) AS VALUES
    ('bootstrap:samples=4', 'logistic', [0.6629592, 0.6524295]),
    ('bootstrap:samples=4', 'mean', [0.4444627, 0.4444627]);

CREATE TABLE known_comparison(scheme, model, conclusion, known) AS VALUES
    ('bootstrap:samples=4', 'logistic', 'best', [1, 0, NULL, NULL, NULL]),
    ('bootstrap:samples=4', 'mean', 'no test applies', [2, 0.3411646, NULL, NULL, NULL]);
