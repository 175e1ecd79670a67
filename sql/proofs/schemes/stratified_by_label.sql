-- A column of labels stratifies by its values.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('kfold:k=4', 0, '111T.11T11T1T1111T1TTT1111111111TT1111'),
    ('kfold:k=4', 1, '1111.1T1111T1T11T11111111T1T11T111TT11'),
    ('kfold:k=4', 2, '11T1.111111111TT111111T1T1T11T1T1111T1'),
    ('kfold:k=4', 3, 'TT11.T11TT11111111T1111T1111T11111111T'),
    ('hold-outs', 0, '1T11.T111111111T1T111111111T1111111111'),
    ('hold-outs', 1, 'T11T.T11111T1111111111111T111111111111'),
    ('hold-outs', 2, '111T.1111111111111111T1T111111T111T111'),
    ('hold-outs', 3, '1111.T111111T111111111T1111T1111111T11');
