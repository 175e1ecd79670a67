-- Leaving out every row or pair of rows refits each time, with gaps filled afresh.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_sizes(scheme, role, known) AS VALUES
    ('loo', 'train', [1332, 448668]),
    ('loo', 'test', [37, 16866]),
    ('lpo:p=2', 'train', [23310, 144731289]),
    ('lpo:p=2', 'test', [1332, 10058766]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('loo', 'ridge', [37, 37, 1.3923027073, 2.1088478632, 2.1088478632, 1.0641599072, 1.6566765977]),
    ('lpo:p=2', 'ridge', [666, 1332, 1.394342672, 2.109661933, 2.109661933, NULL, NULL]);
