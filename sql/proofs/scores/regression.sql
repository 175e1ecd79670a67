-- Every regression metric, and the step's own, is weighted and pooled over uneven folds.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_every_metric(scheme, model, metric, known) AS VALUES
    ('regions', 'linear', 'rmse', [1.5344328738, 1.5140788205, 0.2693536337]),
    ('regions', 'linear', 'mse', [2.3544842443, 2.3408022613, 0.7753859653]),
    ('regions', 'linear', 'mae', [1.2290764151, 1.2254005773, 0.1943060091]),
    ('regions', 'linear', 'mape', [0.1331790391, 0.1318513467, 0.0444347963]),
    ('regions', 'linear', 'r2', [0.4828188152, 0.3099495749, 0.2342852137]);

CREATE TABLE known_per_split(scheme, model, split, known) AS VALUES
    ('regions', 'linear', 0, [24, 13, 1.6933867268]),
    ('regions', 'linear', 1, [25, 12, 1.2043387796]),
    ('regions', 'linear', 2, [25, 12, 1.6445109551]);

CREATE TABLE known_own_metrics(scheme, model, known) AS VALUES
    ('regions', 'linear', [3.3866634233, -0.1304891902, -0.0983332525]);
