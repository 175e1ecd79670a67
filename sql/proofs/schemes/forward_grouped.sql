-- Forward splits with groups test later rows of groups that did not train.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('forward:k=2', 0, '.1......1T.1..11T.1T.1.T.1T.1T..1T.1T.'),
    ('forward:k=2', 1, '11.T.1T111T1.T111.11T1...11.11T....11T'),
    ('short', 0, '...........1..1...1T.1...1..1T..1..1T.'),
    ('short', 1, '11T..1T11..1..11..11.1.T.1..11T..T.11T'),
    ('short', 2, '111...11.1T11.1.1.11T.11..1.11.T11..11');
