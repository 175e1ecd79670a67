-- A number that gives the target away is named, and one that only comes close is not.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('likely_leak', 'spy_units, spy_falling, spy_rising gives y away');
