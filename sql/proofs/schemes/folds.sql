-- Folds are contiguous, shuffled by the seed, dealt in turn or read from a column.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('in order', 0, 'TTTT.TTTT11111111111111111111111111111'),
    ('in order', 1, '1111.1111TTTTTTTT111111111111111111111'),
    ('in order', 2, '1111.111111111111TTTTTTT11111111111111'),
    ('in order', 3, '1111.1111111111111111111TTTTTTT1111111'),
    ('in order', 4, '1111.11111111111111111111111111TTTTTTT'),
    ('shuffled', 0, '11T1.T1T11T1T111T1111111TTTT1T111111TT'),
    ('shuffled', 1, '1111.111TT111T11111T1TTT111111TT1TTT11'),
    ('shuffled', 2, 'TT1T.1T1111T11TT1TT1T1111111T111T11111'),
    ('shuffled', 3, '11TT.1TT111TT11111T1T1T111TTT11111111T'),
    ('shuffled', 4, '1T11.T111TT111TT1111111TT11111TT111TT1'),
    ('shuffled', 5, 'T111.111T1111T11TT1T1T111T111T11TTT111'),
    ('modulo:k=4', 0, 'T111.T111T111T111T111T111T111T111T111T'),
    ('modulo:k=4', 1, '1T11.1T111T111T111T111T111T111T111T111'),
    ('modulo:k=4', 2, '11T1.11T111T111T111T111T111T111T111T11'),
    ('modulo:k=4', 3, '111T.111T111T111T111T111T111T111T111T1'),
    ('column:name=region', 0, 'T11T.1T11T11T11T11T11T11T11T11T11T11T1'),
    ('column:name=region', 1, '1T11.11T11T11T11T11T11T11T11T11T11T11T'),
    ('column:name=region', 2, '11T1.T11T11T11T11T11T11T11T11T11T11T11');

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('in order', 'linear', [5, 37, 1.4882874966, 2.0852853219, 0.4548537156, 2.0550200589]),
    ('shuffled', 'linear', [6, 74, 1.4862495778, 2.1552975901, 0.938262213, 1.8808348239]),
    ('modulo:k=4', 'linear', [4, 37, 1.4548685807, 2.0807542869, 0.9506537782, 1.8247034192]),
    ('column:name=region', 'linear', [3, 37, 1.6957458975, 2.3282323918, 0, 2.8154145519]);
