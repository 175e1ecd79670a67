-- Every metric of two classes is that of the chosen positive class, with ties, and NULL where undefined.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_every_metric(scheme, model, metric, known) AS VALUES
    ('modulo:k=5', 'tied', 'precision', [0.59375, 0.71, 0.4129165]),
    ('modulo:k=5', 'tied', 'recall', [0.5, 0.4438889, 0.2852495]),
    ('modulo:k=5', 'tied', 'f1', [0.5428571, 0.5335897, 0.3137549]),
    ('modulo:k=5', 'tied', 'auc', [0.4827935, 0.5102381, 0.2998719]),
    ('modulo:k=5', 'tied', 'average_precision', [0.5393003, 0.6422736, 0.2926339]),
    ('modulo:k=5', 'tied', 'log_loss', [0.7607083, 0.7507741, 0.1775829]),
    ('modulo:k=5', 'tied', 'brier', [0.2761879, 0.2717745, 0.0786343]),
    ('modulo:k=5', 'tied', 'accuracy', [0.5844156, 0.5967017, 0.2185602]),
    ('modulo:k=5', 'tied', 'balanced_accuracy', [0.5833333, 0.6052778, 0.2677099]),
    ('modulo:k=5', 'rule', 'precision', [1, 1, 0]),
    ('modulo:k=5', 'rule', 'recall', [0.6315789, 0.5616667, 0.4060138]),
    ('modulo:k=5', 'rule', 'f1', [0.7741935, 0.6366667, 0.4052434]),
    ('modulo:k=5', 'rule', 'auc', [NULL, NULL, NULL]),
    ('modulo:k=5', 'rule', 'average_precision', [NULL, NULL, NULL]),
    ('modulo:k=5', 'rule', 'log_loss', [NULL, NULL, NULL]),
    ('modulo:k=5', 'rule', 'brier', [NULL, NULL, NULL]),
    ('modulo:k=5', 'rule', 'accuracy', [0.8181818, 0.8204202, 0.1561244]),
    ('modulo:k=5', 'rule', 'balanced_accuracy', [0.8157895, 0.7808333, 0.2030069]);

CREATE TABLE known_confusion(scheme, model, known) AS VALUES
    ('modulo:k=5', 'tied', [8, 10, 6, 13, 19, 19, 13, 26]),
    ('modulo:k=5', 'rule', [10, 8, 0, 19, 24, 14, 0, 39]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('missing_target', '1 row of 38 had no sold and was'),
    ('no_better_than_baseline', 'tied is no better than the baseline under modulo:k=5: balanced_accuracy 0.5833, against 0.5'),
    ('undefined_score', 'modulo:k=5: AUC is defined in 0 of 5 splits'),
    ('undefined_score', 'modulo:k=5: log loss is defined in 0 of 5 splits'),
    ('unseen_level', 'modulo:k=5: 1 test row had a level of kind unseen in training (rare)');
