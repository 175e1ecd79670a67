-- A row whose label is not known before the test period does not train.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('forward:k=4', 0, '1T.....1T.....1T..T..1T..T..1...T..1..'),
    ('forward:k=4', 1, '11T..T.1...1T.11..1T.1...1T.1T..1T.1T.'),
    ('forward:k=4', 2, '11...1T11T.11T11T.1..11T.11.11T.1..11T'),
    ('forward:k=4', 3, '111T.11111T11.111T11T111T11T111T11T111'),
    ('gap', 0, '11...1T11T.11T11T.1..11T.11.11T.1..11T'),
    ('gap', 1, '111T.11111T11.111T11T111T11T111T11T111');

CREATE TABLE known_notes(code, fact) AS VALUES
    ('missing_target', '1 row of 38 had no sales and was'),
    ('purged_rows', 'forward:k=4: 7 training rows were purged'),
    ('purged_rows', 'gap: 1 training row was purged'),
    ('unknown_series', 'Rows share a value of day');
