-- A classifier written in SQL may give no probabilities, and the run is then judged by balanced accuracy.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=2', 'rule', [2, 37, 0.8157895, 0.4155844, 0.4156545, 0.2843065, 1]),
    ('kfold:k=2', 'ramp', [2, 37, 0.8157895, 0.4155844, 0.4156545, 0.2843065, 1]);

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('kfold:k=2', 'rule', 0, 'cut=0.4', [2, 0, 0.7102273, 0.7954545]),
    ('kfold:k=2', 'rule', 1, 'cut=0.4', [2, 0, 0.747962, 0.84375]),
    ('kfold:k=2', 'ramp', 0, 'slope=0.2', [2, 0, 0.7954545, 0.7954545]),
    ('kfold:k=2', 'ramp', 1, 'slope=0.2', [2, 0, 0.84375, 0.84375]);
