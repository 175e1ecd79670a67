-- Gamma regression is tuned by its deviance, and so is the ridge beside it.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'gamma:alpha=[0.01,3]', [3, 60, 0.0622455512, 3.4362913869, 0.066761412, 0.0169169011, 0.1075742014]),
    ('kfold:k=3', 'ridge:alpha=[1,90]', [3, 60, 0.0625557781, 3.4362913869, 0.066761412, 0.0221290089, 0.1029825473]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'gamma:alpha=[0.01,3]', [2.9490523606, 0.0511210929]),
    ('kfold:k=3', 'ridge:alpha=[1,90]', [2.9768660644, 0.0531969396]);

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('kfold:k=3', 'gamma:alpha=[0.01,3]', 0, 'alpha=0.01', [2, 0, 0.0662419902, 0.0614255146]),
    ('kfold:k=3', 'gamma:alpha=[0.01,3]', 1, 'alpha=0.01', [2, 0, 0.0653830101, 0.0622418555]),
    ('kfold:k=3', 'gamma:alpha=[0.01,3]', 2, 'alpha=3', [2, 0, 0.0691509115, 0.0632637423]),
    ('kfold:k=3', 'ridge:alpha=[1,90]', 0, 'alpha=1', [2, 0, 0.0683705834, 0.0658338633]),
    ('kfold:k=3', 'ridge:alpha=[1,90]', 1, 'alpha=1', [2, 0, 0.0676960733, 0.0671947417]),
    ('kfold:k=3', 'ridge:alpha=[1,90]', 2, 'alpha=90', [2, 0, 0.0691438759, 0.0634176542]);
