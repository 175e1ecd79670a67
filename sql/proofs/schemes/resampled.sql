-- Hold-outs round up, a bootstrap's row trains once for each draw, and a script's splits are taken as given.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('holdout:repeats=3', 0, '1T1T.T1111T11T1T111T11111T1T11111111T1'),
    ('holdout:repeats=3', 1, 'T1TT.11T111T1111111T1111TT1TT111111111'),
    ('holdout:repeats=3', 2, '111T.111111T1111T1111T1T1TT111T1T1T111'),
    ('one row', 0, '1T11.111111111111111111111111111111111'),
    ('one row', 1, 'T111.111111111111111111111111111111111'),
    ('last rows', 0, '1111.111111111111111111111111TTTTTTTTT'),
    ('bootstrap:samples=2', 0, '1T1T.2111242121TT2TTT121TT1TTT3T222T11'),
    ('bootstrap:samples=2', 1, '111T.1112T1T121TT112T123121311TTT1211T'),
    ('set aside', 0, '..T1.1.12T1.1...T.1..3T2.T2TT22..1.T..'),
    ('set aside', 1, '.TT..11T.1.2.21.TTT1.1.1211...12.T2.T.'),
    ('own', 0, '..T1...T12..T12..T12..T12..T12..T12..T'),
    ('own', 1, 'T111.T1112T1112T1112T1112T1112T1112T11');

CREATE TABLE known_draws(scheme, split, known) AS VALUES
    ('bootstrap:samples=2', 0, [37, 674]),
    ('bootstrap:samples=2', 1, [37, 716]),
    ('set aside', 0, [20, 383]),
    ('set aside', 1, [20, 404]),
    ('own', 0, [19, 384]),
    ('own', 1, [35, 688]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('holdout:repeats=3', 'linear', [3, 30, 1.3724073957, 2.0161082718, 2.0161082718, 0, 2.1074097469]),
    ('one row', 'linear', [2, 2, 0.6468449585, 0.8582749162, 0.8582749162, 0, 1.9393361507]),
    ('last rows', 'linear', [1, 9, 1.6374016102, 2.1234007953, 2.1234007953, 0.3465778644, 2.2895527621]),
    ('bootstrap:samples=2', 'linear', [2, 24, 1.4937773179, 2.2152041388, 2.2152041388, NULL, NULL]),
    ('set aside', 'linear', [2, 16, 1.2636003508, 2.1500762308, 2.1500762308, NULL, NULL]),
    ('own', 'linear', [2, 16, 1.4876168058, 2.0556037356, 2.0556037356, NULL, NULL]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('missing_target', '1 row of 38 had no sales and was'),
    ('no_better_than_baseline', 'linear is no better than the baseline under one row: rmse 0.6468, against 0.8583'),
    ('undefined_score', 'one row: R² is defined in 0 of 2 splits');
