-- Classes are tuned by inner log loss, and filtered by their ties to each feature.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('kfold:k=2', 'list', 0, 'C=0.03', [3, 0, 1.4981405, 1.02647]),
    ('kfold:k=2', 'list', 1, 'C=0.3', [3, 0, 1.0414455, 0.8607257]);

CREATE TABLE known_selection(scheme, model, known) AS VALUES
    ('kfold:k=2', 'filter', [0.5, 1, 0, 0.5, 0.3717973, 0.7489668, 0.2185825, 0.4842446]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=2', 'list', [2, 37, 0.9298569, 0.4415584, 1.089618, 0, 1.9258382]),
    ('kfold:k=2', 'filter', [2, 37, 0.7964896, 0.4415584, 1.089618, 0, 3.2881854]);
