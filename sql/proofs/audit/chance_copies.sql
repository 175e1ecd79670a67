-- Rows that are equal by chance get no note, and a model of noise gets one.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('no_better_than_baseline', 'linear is no better than the baseline under kfold:k=3: rmse 1.752, against 1.734');
