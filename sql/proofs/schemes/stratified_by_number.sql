-- A number with many values stratifies by its quantile bins.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_sizes(scheme, role, known) AS VALUES
    ('kfold:k=150', 'train', [312900, 24466077949]),
    ('kfold:k=150', 'test', [2100, 163063301]),
    ('hold-outs', 'train', [5859, 6179553]),
    ('hold-outs', 'test', [441, 432297]),
    ('loo', 'train', [4407900, 4854310807150]),
    ('loo', 'test', [2100, 3084795350]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=150', 'linear', [150, 2100, 22.6240769628, 37.5166392503, 37.5166392503, 21.8427666846, 23.3792912725]),
    ('hold-outs', 'linear', [3, 441, 22.7130132311, 38.3357123718, 38.3357123718, 21.2031640567, 24.1285675923]),
    ('loo', 'linear', [2100, 2100, 22.6264206076, 37.5256050643, 37.5256050643, 22.0805913329, 23.1593891417]);
