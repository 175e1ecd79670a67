-- Every scheme keeps groups whole, and folds of groups stay balanced.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('in order', 0, 'T111.1111TT111T1T11TT111T1T11TT111T1T1'),
    ('in order', 1, '11TT.1TT1111TT111T1111TT111T1111TT1111'),
    ('in order', 2, '1T11.T11T11T111T11T11T111T11T11T111T1T'),
    ('shuffled', 0, '1111.11T1T111111TT1T111111TT1T111111T1'),
    ('shuffled', 1, '1111.T11T1T1111T1111TT111T1111TT111T11'),
    ('shuffled', 2, '111T.1T111111TT11111111TT11111111TT11T'),
    ('shuffled', 3, 'TTT1.111111TT11111T111T11111T111T11111'),
    ('holdout:repeats=2', 0, '1T11.T11T1TT111T11T1T1111T11T1T1111T11'),
    ('holdout:repeats=2', 1, 'T11T.1TT11111T111T11111T111T11111T1111'),
    ('bootstrap:samples=2', 0, 'TT13.1341TTT1321T4TTTT1321T4TTTT1321TT'),
    ('bootstrap:samples=2', 1, '121T.2T12T221T12T12T2T1T12T12T2T1T12T1'),
    ('loo', 0, 'T111.111111111111111111111111111111111'),
    ('loo', 1, '1111.11111111111111111111111111111111T'),
    ('loo', 2, '1111.11T111111111T111111111T1111111111'),
    ('loo', 3, '1111.111111111T111111111T111111111T111'),
    ('loo', 4, '1111.1111111111111111T111111111T111111'),
    ('loo', 5, '1T11.111111T111111T111111111T111111111'),
    ('loo', 6, '1111.T11T111111T111111111T111111111T11'),
    ('loo', 7, '11T1.1111111T111111111T111111111T11111'),
    ('loo', 8, '1111.1111T111111T11T111111T11T111111T1'),
    ('loo', 9, '111T.1T111111T111111111T111111111T1111'),
    ('loo', 10, '1111.11111T111111111T111111111T1111111');

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('in order', 'linear', [3, 37, 1.4595764125, 2.0587985586, 2.0587985586, 0, 2.2453625664]),
    ('shuffled', 'linear', [4, 37, 1.4560346316, 2.0835898432, 2.0835898432, 0, 2.1144419721]),
    ('holdout:repeats=2', 'linear', [2, 21, 1.3680196816, 2.1713118984, 2.1713118984, 0, 2.4810323266]),
    ('bootstrap:samples=2', 'linear', [2, 30, 1.3554499287, 1.9447465176, 1.9447465176, NULL, NULL]),
    ('loo', 'linear', [11, 37, 1.4520802077, 2.0813481137, 2.0813481137, 1.1454933285, 1.7043822615]);

CREATE TABLE known_interval_methods(scheme, known) AS VALUES
    ('in order', 'Nadeau-Bengio corrected t'),
    ('shuffled', 'Nadeau-Bengio corrected t'),
    ('holdout:repeats=2', 'Nadeau-Bengio corrected t'),
    ('bootstrap:samples=2', 'none'),
    ('loo', 't over the losses left out');
