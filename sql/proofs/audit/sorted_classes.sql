-- Folds that follow the classes, and a class that a split cannot learn, get notes.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('missing_class', 'class odd has no training rows in split 0'),
    ('missing_class', 'class odd has no training rows in split 2'),
    ('missing_class', 'class odd has no training rows in split 3'),
    ('no_better_than_baseline', 'logistic is no better than the baseline under kfold:k=2,shuffle=false: log_loss 2.044, against 1.858'),
    ('no_better_than_baseline', 'logistic is no better than the baseline under kfold:k=5,shuffle=false: log_loss 1.452, against 1.403'),
    ('no_better_than_baseline', 'logistic is no better than the baseline under kfold:k=6,shuffle=false: log_loss 1.412, against 1.384'),
    ('no_better_than_baseline', 'logistic is no better than the baseline under kfold:k=7,shuffle=false: log_loss 1.391, against 1.351'),
    ('ordered_folds', 'kfold:k=2,shuffle=false: the folds follow the target: their mixes'),
    ('ordered_folds', 'kfold:k=5,shuffle=false: the folds follow the target: their mixes'),
    ('ordered_folds', 'kfold:k=6,shuffle=false: the folds follow the target: their mixes'),
    ('undefined_score', 'kfold:k=2,shuffle=false: 1 split lacks test rows'),
    ('undefined_score', 'kfold:k=5,shuffle=false: 3 splits lack test rows'),
    ('undefined_score', 'kfold:k=5,shuffle=false: AUC is defined in 4 of 5 splits'),
    ('undefined_score', 'kfold:k=6,shuffle=false: 3 splits lack test rows'),
    ('undefined_score', 'kfold:k=6,shuffle=false: AUC is defined in 4 of 6 splits'),
    ('undefined_score', 'kfold:k=7,shuffle=false: 4 splits lack test rows'),
    ('undefined_score', 'kfold:k=7,shuffle=false: AUC is defined in 5 of 7 splits'),
    ('undefined_score', 'logistic never predicts odd under kfold:k=2,shuffle=false'),
    ('undefined_score', 'logistic never predicts odd under kfold:k=5,shuffle=false'),
    ('undefined_score', 'logistic never predicts odd under kfold:k=6,shuffle=false'),
    ('undefined_score', 'logistic never predicts odd under kfold:k=7,shuffle=false');

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=2,shuffle=false', 'logistic', [2, 61, 2.0436492, 0.2131148, 1.8583313, 0, 10.9238037]),
    ('kfold:k=5,shuffle=false', 'logistic', [5, 61, 1.4520559, 0.3934426, 1.4032003, 0, 3.696312]),
    ('kfold:k=6,shuffle=false', 'logistic', [6, 61, 1.4116263, 0.3934426, 1.3844343, 0, 3.6293723]),
    ('kfold:k=7,shuffle=false', 'logistic', [7, 61, 1.3907406, 0.5737705, 1.3506985, 0, 3.3895191]);

CREATE TABLE known_per_class(scheme, model, class, known) AS VALUES
    ('kfold:k=2,shuffle=false', 'logistic', 'early', [35, 0.4102564, 0.4571429, 0.4324324, 0.29477, 0.5062672]),
    ('kfold:k=2,shuffle=false', 'logistic', 'late', [25, 0.0909091, 0.08, 0.0851064, 0.260582, 0.355224]),
    ('kfold:k=2,shuffle=false', 'logistic', 'odd', [1, NULL, 0, 0, 0.5, 0.0322581]),
    ('kfold:k=5,shuffle=false', 'logistic', 'early', [35, 0.4782609, 0.6285714, 0.5432099, 0.3365162, 0.6888454]),
    ('kfold:k=5,shuffle=false', 'logistic', 'late', [25, 0.1333333, 0.08, 0.1, 0.3055556, 0.2734758]),
    ('kfold:k=5,shuffle=false', 'logistic', 'odd', [1, NULL, 0, 0, 0.5, 0.0833333]),
    ('kfold:k=6,shuffle=false', 'logistic', 'early', [35, 0.4791667, 0.6571429, 0.5542169, 0.3578869, 0.6192425]),
    ('kfold:k=6,shuffle=false', 'logistic', 'late', [25, 0, 0, 0, 0.3221726, 0.4212018]),
    ('kfold:k=6,shuffle=false', 'logistic', 'odd', [1, NULL, 0, 0, 0.5, 0.1]),
    ('kfold:k=7,shuffle=false', 'logistic', 'early', [35, 0.5, 0.7428571, 0.5977011, 0.6150794, 0.8062868]),
    ('kfold:k=7,shuffle=false', 'logistic', 'late', [25, 0, 0, 0, 0.5785714, 0.5522778]),
    ('kfold:k=7,shuffle=false', 'logistic', 'odd', [1, NULL, 0, 0, 0.5, 0.1111111]);
