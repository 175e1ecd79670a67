-- With times, the degree is tuned on inner splits that also run forward.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('forward:k=2', 'best', 0, 'degree=1', [3, 0, 2.0202415186, 1.2324560414]),
    ('forward:k=2', 'best', 1, 'degree=2', [3, 0, 1.3895161379, 1.1727492922]),
    ('forward:k=2', 'simplest', 0, 'degree=1', [4, 0, 14.8042041846, 1.2324560414]),
    ('forward:k=2', 'simplest', 1, 'degree=2', [4, 0, 1.8428523683, 1.1727492922]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('forward:k=2', 'best', [2, 60, 1.1395592879, 2.9780911792, 2.9780911792, 0.9531201413, 1.2995201952]),
    ('forward:k=2', 'simplest', [2, 60, 1.1395592879, 2.9780911792, 2.9780911792, 0.9531201413, 1.2995201952]);
