-- Forty features give the same fits as scikit-learn.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'linear', [3, 130, 1.3000905867, 3.3065648422, 3.3065648422, 0, 2.2238477557]),
    ('kfold:k=3', 'lasso:alpha=0.02', [3, 130, 1.327275244, 3.3065648422, 3.3065648422, 0, 2.6434183009]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'linear', [0.5397167863, 0.5397167863]),
    ('kfold:k=3', 'lasso:alpha=0.02', [0.5718697456, 0.5718697456]);
