-- A threshold is chosen for the lowest cost on inner held-out predictions.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=2', 'auto', [2, 37, 0.3766234, 0.4805195, 0.5064935, 0, 2.7141475]),
    ('kfold:k=2', 'listed', [2, 37, 0.3766234, 0.4805195, 0.5064935, 0, 1.4923619]),
    ('kfold:k=2', 'fixed', [2, 37, 0.5064935, 0.4805195, 0.5064935, 0, 10.4368877]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=2', 'auto', [0.961039, 0.0909091]),
    ('kfold:k=2', 'listed', [0.7792208, 0.2207792]),
    ('kfold:k=2', 'fixed', [0.8311688, 0.5064935]);

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('kfold:k=2', 'auto', 0, 'threshold=0.5', [1, 0, 0.0540541, 0.0540541]),
    ('kfold:k=2', 'auto', 1, 'threshold=0.39', [1, 0, 0.075, 0.075]),
    ('kfold:k=2', 'listed', 0, 'threshold=0.2', [1, 0, 0.2432432, 0.2432432]),
    ('kfold:k=2', 'listed', 1, 'threshold=0.2', [1, 0, 0.2, 0.2]);

CREATE TABLE known_comparison(scheme, model, conclusion, known) AS VALUES
    ('kfold:k=2', 'auto', 'best', [1, 0, NULL, NULL, NULL]),
    ('kfold:k=2', 'listed', 'no clear difference', [2, 0, -3.4376061, 3.4376061, 1]),
    ('kfold:k=2', 'fixed', 'no clear difference', [3, 0.1298701, -7.429887, 7.6896273, 0.8631836]);

CREATE TABLE known_thresholds(scheme, model, known) AS VALUES
    ('kfold:k=2', 'auto', [41.5069331, 35.6422116, 36.996871, 25.7954873]),
    ('kfold:k=2', 'listed', [41.5069331, 35.6422116, 36.996871, 25.7954873]),
    ('kfold:k=2', 'fixed', [41.5069331, 35.6422116, 36.996871, 25.7954873]);
