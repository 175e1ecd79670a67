-- Folds and hold-outs keep the mix of classes.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('in order', 0, 'TTTT.T1TTTT111T11111111111111111111111'),
    ('in order', 1, '1111.1T1111TTT1TTT111TT111111111111111'),
    ('in order', 2, '1111.1111111111111TTT11T11TTTTT1111111'),
    ('in order', 3, '1111.1111111111111111111TT11111TTTTTTT'),
    ('shuffled', 0, '1111.11T11TTT111111T1T1111111111TT1111'),
    ('shuffled', 1, '111T.11111111T11TT1111111TT1111111TT11'),
    ('shuffled', 2, '11T1.1T11111111111111111111T1TTT1111T1'),
    ('shuffled', 3, '1T11.1111T1111T11111T1T1T111T111111111'),
    ('shuffled', 4, 'T111.T11T111111T11T1111T1111111111111T'),
    ('hold-outs', 0, '1T11.T11T1T11T1TTT1T11111T1T11111111T1'),
    ('hold-outs', 1, 'TT1T.T1T111T11T1111T11111T1TT111111T11'),
    ('hold-outs', 2, '11TT.111111T1111T1111T1T1TT11TT1T1T111');

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('in order', 'mean', [4, 37, 1.0573506, 0.4864865, 1.0573506, 0.871902, 1.2427992]),
    ('shuffled', 'mean', [5, 37, 1.0525338, 0.4864865, 1.0525338, 0.8911955, 1.2138721]),
    ('hold-outs', 'mean', [3, 36, 1.0420051, 0.5, 1.0420051, 0.817679, 1.2663312]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('in order', 'mean', [0.4864865, 1.0466848]),
    ('shuffled', 'mean', [0.4864865, 1.0475022]),
    ('hold-outs', 'mean', [0.48, 1.0512435]);
