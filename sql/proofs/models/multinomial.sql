-- Logistic regression on three classes matches scikit-learn.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=4', [3, 37, 0.7489759, 0.4864865, 1.0505693, 0.4312452, 1.0667065]),
    ('kfold:k=3', 'free', [3, 37, 0.8543066, 0.4864865, 1.0505693, 0.0839275, 1.6246858]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=4', [0.7972973, 0.4630731]),
    ('kfold:k=3', 'free', [0.6486486, 0.7446339]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'logistic:C=4', 'high', [-0.2847833, -0.6923965, 2.0113486, 0.1498484, -0.0033558, -1.3048028, 1.1976588, -0.0393487]),
    ('kfold:k=3', 'logistic:C=4', 'low', [0.191361, 0.5409272, -2.4456394, -0.370195, -0.330014, 1.0803281, -0.9065538, 0.5264346]),
    ('kfold:k=3', 'logistic:C=4', 'mid', [0.0934222, 0.1514693, 0.4342908, 0.2203465, 0.3333697, 0.2244747, -0.291105, -0.4870859]),
    ('kfold:k=3', 'free', 'high', [-1.2961688, 1.3954387]),
    ('kfold:k=3', 'free', 'low', [1.4959807, -2.5109429]),
    ('kfold:k=3', 'free', 'mid', [-0.1998119, 1.1155042]);

CREATE TABLE known_errors(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=4', [37, 7.8648649, 4.687429]),
    ('kfold:k=3', 'free', [37, 7.1351351, 4.5245755]);
