-- Poisson regression with exposure matches scikit-learn, and the baseline is the rate times the exposure.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'poisson:alpha=0.1', [3, 60, 0.431284319, 1.0755693146, 1.2353880323, 0, 0.8889150026]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'poisson:alpha=0.1', [0.4631273194, 0.4114906832]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'poisson:alpha=0.1', '', [0.5887010147, -0.0488671425, 0.4661426995, -0.2514632295, -0.2146794699, 0.4035230391]);

CREATE TABLE known_errors(scheme, model, known) AS VALUES
    ('kfold:k=3', 'poisson:alpha=0.1', [60, 0.3149105432, 25.3350894568]);
