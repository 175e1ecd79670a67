-- Logistic regression with an elastic-net penalty matches scikit-learn.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=0.8,l1_ratio=0.6', [3, 60, 0.5466854, 0.5666667, 0.6856428, 0.2150234, 0.8783474]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'logistic:C=0.8,l1_ratio=0.6', 'yes', [1.2772667, -0.0685198, 0.0316975, -0.0360605, -0.0625201, 0.5939081]);
