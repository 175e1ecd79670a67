-- Leave-one-out from leverages equals a refit for every row, influential ones included.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_sizes(scheme, role, known) AS VALUES
    ('loo', 'train', [8010, 15801060]),
    ('loo', 'test', [90, 238965]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('loo', 'mean', [90, 90, 3.0660606084, 3.0660606084, 3.0660606084, 2.7672410031, 3.3382379394]),
    ('loo', 'linear', [90, 90, 14.8271573985, 3.0660606084, 3.0660606084, 0, 25.5840428671]),
    ('loo', 'ridge:alpha=2', [90, 90, 14.3448764169, 3.0660606084, 3.0660606084, 0, 24.7490276892]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('loo', 'mean', [3.0318018727, 3.0318018727]),
    ('loo', 'linear', [0.9896376401, 0.9896376401]),
    ('loo', 'ridge:alpha=2', [0.9920136583, 0.9920136583]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('loo', 'mean', '', [5.4730111542]),
    ('loo', 'linear', '', [-3.1441324226, 0.0028220727, 4.0859737773, -0.5924811445, 0.4560151368, 0.1364660078]),
    ('loo', 'ridge:alpha=2', '', [-2.9903853715, 0.002817202, 3.9945477491, -0.5262095138, 0.4724391121, 0.0537704017]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('no_better_than_baseline', 'linear is no better than the baseline under loo: rmse 14.83, against 3.066'),
    ('no_better_than_baseline', 'ridge:alpha=2 is no better than the baseline under loo: rmse 14.34, against 3.066'),
    ('undefined_score', 'loo: R² is defined in 0 of 90 splits'),
    ('unseen_level', 'loo: 1 test row had a level of kind unseen in training (rare)'),
    ('unstable_split', 'linear is unstable under loo: 99.52% of its squared error'),
    ('unstable_split', 'ridge:alpha=2 is unstable under loo: 99.48% of its squared error');
