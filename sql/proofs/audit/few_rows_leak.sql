-- Ten rows with three different targets are enough to name a leak.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('likely_leak', 'spy_line gives y away');
