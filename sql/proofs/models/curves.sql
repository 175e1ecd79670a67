-- Splines, interactions and a log target match scikit-learn, when SQL scores the rows.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'bent', [3, 60, 1.6305536144, 3.6648779681, 2.9834768513, 0.9480506208, 2.3130566079]),
    ('kfold:k=3', 'product', [3, 60, 2.9777594991, 3.6648779681, 2.9834768513, 1.5353587517, 4.4201602464]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'bent', [1.6942503858, 1.3847337975]),
    ('kfold:k=3', 'product', [3.162937474, 2.5917900426]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'bent', '', [15.7501300203, 2.4828922582, 1.3607385008, -9.6977118428, 5.6017753719, 0.2523057119, -2.2388759279, 1.1327061887, 1.1061697392, -0.1819579026, -2.5997400191, -0.8031235079, 3.7043894918, -0.1195680622]),
    ('kfold:k=3', 'product', '', [2.3301828699, 0.0027821336, 0.0007069357, 0.0234465127]);
