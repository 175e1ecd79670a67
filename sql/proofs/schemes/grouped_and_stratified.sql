-- Groups stay whole while each class is spread over the folds.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('in order', 0, 'T11T.TT1T1111T1T11111T1T1T11111T1T1T1T'),
    ('in order', 1, '1TT1.11T111TT1111TT111T1111TT111T11111'),
    ('in order', 2, '1111.1111TT111T1T11TT111T1T11TT111T1T1'),
    ('shuffled', 0, 'TT1T.TT1T11T1TTT11T11T1TTT11T11T1TTT11'),
    ('shuffled', 1, '11T1.11T1TT1T111TT1TT1T111TT1TT1T111TT'),
    ('shuffled', 2, '1T1T.TT1T11T1TTT11T11T1TTT11T11T1TTT1T'),
    ('shuffled', 3, 'T1T1.11T1TT1T111TT1TT1T111TT1TT1T111T1'),
    ('hold-outs', 0, '1T1T.TT1TTTT1T1TT1TTT11T1TT1TTT11T1TT1'),
    ('hold-outs', 1, 'TTTT.1TT111TTT111TT111TT111TT111TT1111');
