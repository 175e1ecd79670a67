-- A feature that fixes or separates the classes is named, and one that only comes close is not.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('likely_leak', 'spy_kind, spy_apart, spy_code gives sold away');
