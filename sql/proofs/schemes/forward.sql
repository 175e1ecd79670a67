-- Forward splits follow TimeSeriesSplit over distinct days, with gaps and windows as counts or durations.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_splits(scheme, split, known) AS VALUES
    ('forward:k=3', 0, '1T...T.1T..1T.1T..1T.1T..1..1T..1..1T.'),
    ('forward:k=3', 1, '11T..1T11T.11.11T.11.11T.1T.11T.1T.11T'),
    ('forward:k=3', 2, '111T.11111T11T111T11T111T11T111T11T111'),
    ('counts', 0, '..1..1T.1...1T.1...1T.1...1T.1T..1..1T'),
    ('counts', 1, '..1T..1..1T.1...1T.1...1T.1...1T.1T..1'),
    ('durations', 0, '.1...1T.1...1..1T..1..1T.11..1T.1...1T'),
    ('durations', 1, '..1..1...1..1T..1..1T.11..1T.1...1T.1.'),
    ('durations', 2, '..1T..1..1T.11..1T.1...1T.1...1T.1...1');

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('forward:k=3', 'linear', [3, 27, 1.5526555552, 2.1248119922, 2.1248119922, 1.1285284426, 1.8835875611]),
    ('counts', 'linear', [2, 12, 1.6107915782, 2.1825019336, 2.1825019336, 0.2984107221, 2.2583733211]),
    ('durations', 'linear', [3, 14, 1.692014861, 2.1021384846, 2.1021384846, 0.8802954841, 2.2250636936]);
