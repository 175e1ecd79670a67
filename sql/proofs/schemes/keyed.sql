-- With a key, a row's fold is a seeded hash of that key.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('kfold:k=3,repeats=2', 0, '1111.T1T1TT11111111111T1T11T1111111111'),
    ('kfold:k=3,repeats=2', 1, 'TT1T.1T1T11TT11T1111111T11T1T1111TT1T1'),
    ('kfold:k=3,repeats=2', 2, '11T1.11111111TT1TTTTTT111T111TTTT11T1T'),
    ('kfold:k=3,repeats=2', 3, '111T.11TT111TT111TTTTTT1T11T1TT11T11TT'),
    ('kfold:k=3,repeats=2', 4, '11T1.TT1111111T1111111111TT1T11T11TT11'),
    ('kfold:k=3,repeats=2', 5, 'TT11.1111TTT111TT111111T11111111T11111');
