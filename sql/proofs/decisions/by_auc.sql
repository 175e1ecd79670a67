-- AUC as the headline tunes by its mean over the inner splits, ranks, and gets the interval.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'tuned', [3, 37, 0.962963, 0.4864865, 0.5, 0.7963029, 1]),
    ('kfold:k=3', 'balanced', [3, 37, 0.7433862, 0.4864865, 0.5, 0.0531133, 1]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'tuned', [0.7972973, 0.9492377]),
    ('kfold:k=3', 'balanced', [0.6351351, 0.7137474]);

CREATE TABLE known_tuning(scheme, model, split, choice, known) AS VALUES
    ('kfold:k=3', 'tuned', 0, 'C=0.01', [2, 0, 0.8888889, 0.9027778]),
    ('kfold:k=3', 'tuned', 1, 'C=0.01', [2, 0, 0.9325397, 0.9464286]),
    ('kfold:k=3', 'tuned', 2, 'C=0.01', [2, 0, 0.8948413, 0.9107143]);

CREATE TABLE known_comparison(scheme, model, conclusion, known) AS VALUES
    ('kfold:k=3', 'tuned', 'best', [1, 0, NULL, NULL, NULL]),
    ('kfold:k=3', 'balanced', 'no clear difference', [2, 0.2195767, -0.4816947, 0.9208481, 0.3102526]);

CREATE TABLE known_segments(scheme, model, segment, known) AS VALUES
    ('kfold:k=3', 'tuned', '(missing)', [5, 0.5, 0.3333333, 0.4, 0.6666667, 0.8055556, 0.6808364, 0.243877, 0.4, 0.4166667]),
    ('kfold:k=3', 'tuned', 'bar', [10, 0.8571429, 1, 0.9230769, 0.9583333, 0.9761905, 0.6335945, 0.2203304, 0.9, 0.875]),
    ('kfold:k=3', 'tuned', 'inn', [12, 0.6666667, 1, 0.8, 0.875, 0.8166667, 0.6534643, 0.2302175, 0.8333333, 0.875]),
    ('kfold:k=3', 'tuned', 'pub', [9, 1, 0.6666667, 0.8, 0.8333333, 0.9305556, 0.6593843, 0.2331618, 0.7777778, 0.8333333]),
    ('kfold:k=3', 'tuned', 'rare', [1, 0, NULL, 0, NULL, NULL, 0.7205963, 0.2637212, 0, 0]),
    ('kfold:k=3', 'balanced', '(missing)', [5, 0.5, 0.3333333, 0.4, 0.6666667, 0.8055556, 0.7841871, 0.2884412, 0.4, 0.4166667]),
    ('kfold:k=3', 'balanced', 'bar', [10, 0.8, 0.6666667, 0.7272727, 0.7916667, 0.8555556, 0.5666919, 0.1921283, 0.7, 0.7083333]),
    ('kfold:k=3', 'balanced', 'inn', [12, 0.5714286, 1, 0.7272727, 0.90625, 0.8541667, 0.5783417, 0.1958064, 0.75, 0.8125]),
    ('kfold:k=3', 'balanced', 'pub', [9, 0.75, 0.5, 0.6, 0.5555556, 0.8069444, 0.8132724, 0.2980319, 0.5555556, 0.5833333]),
    ('kfold:k=3', 'balanced', 'rare', [1, 0, NULL, 0, NULL, NULL, 1.0745724, 0.4336964, 0, 0]);
