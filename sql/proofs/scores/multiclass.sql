-- Every metric of three classes is a macro average, also in splits that lack a class.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_every_metric(scheme, model, metric, known) AS VALUES
    ('modulo:k=9', 'logistic', 'precision', [0.6346109, 0.6118166, 0.2875734]),
    ('modulo:k=9', 'logistic', 'recall', [0.6019522, 0.5790123, 0.3399435]),
    ('modulo:k=9', 'logistic', 'f1', [0.613159, 0.5631033, 0.3204502]),
    ('modulo:k=9', 'logistic', 'auc', [0.7645006, 0.8861111, 0.1661334]),
    ('modulo:k=9', 'logistic', 'average_precision', [0.6227171, 0.9010204, 0.1428082]),
    ('modulo:k=9', 'logistic', 'log_loss', [0.8472151, 0.8472008, 0.4293265]),
    ('modulo:k=9', 'logistic', 'brier', [0.514912, 0.5141335, 0.2773886]),
    ('modulo:k=9', 'logistic', 'accuracy', [0.6233766, 0.6291887, 0.2952226]),
    ('modulo:k=9', 'logistic', 'balanced_accuracy', [0.6019522, 0.6617284, 0.2979281]),
    ('modulo:k=9', 'logistic:C=0.02', 'precision', [0.3767974, 0.4054674, 0.3952733]),
    ('modulo:k=9', 'logistic:C=0.02', 'recall', [0.4370915, 0.4703704, 0.3885316]),
    ('modulo:k=9', 'logistic:C=0.02', 'f1', [0.3845355, 0.4230125, 0.3862086]),
    ('modulo:k=9', 'logistic:C=0.02', 'auc', [0.5908707, 0.8556122, 0.1500421]),
    ('modulo:k=9', 'logistic:C=0.02', 'average_precision', [0.5057707, 0.8650983, 0.1416717]),
    ('modulo:k=9', 'logistic:C=0.02', 'log_loss', [1.0306793, 1.0330068, 0.343011]),
    ('modulo:k=9', 'logistic:C=0.02', 'brier', [0.6130874, 0.6143139, 0.2275391]),
    ('modulo:k=9', 'logistic:C=0.02', 'accuracy', [0.5194805, 0.5205467, 0.3724219]),
    ('modulo:k=9', 'logistic:C=0.02', 'balanced_accuracy', [0.4370915, 0.4796296, 0.3813151]);

CREATE TABLE known_per_class(scheme, model, class, known) AS VALUES
    ('modulo:k=9', 'logistic', 'high', [19, 0.5333333, 0.4210526, 0.4705882, 0.7395833, 0.7071429]),
    ('modulo:k=9', 'logistic', 'low', [24, 0.8095238, 0.7083333, 0.7555556, 1, 1]),
    ('modulo:k=9', 'logistic', 'mid', [34, 0.5609756, 0.6764706, 0.6133333, 0.8428571, 0.8882653]),
    ('modulo:k=9', 'logistic:C=0.02', 'high', [19, NULL, 0, 0, 0.78125, 0.725]),
    ('modulo:k=9', 'logistic:C=0.02', 'low', [24, 0.6470588, 0.4583333, 0.5365854, 0.8571429, 0.8253968]),
    ('modulo:k=9', 'logistic:C=0.02', 'mid', [34, 0.4833333, 0.8529412, 0.6170213, 0.85, 0.9199546]);

CREATE TABLE known_confusion(scheme, model, known) AS VALUES
    ('modulo:k=9', 'logistic', [4, 0, 5, 0, 7, 3, 4, 2, 12, 8, 0, 11, 0, 17, 7, 7, 4, 23]),
    ('modulo:k=9', 'logistic:C=0.02', [0, 1, 8, 0, 4, 6, 0, 3, 15, 0, 1, 18, 0, 11, 13, 0, 5, 29]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('gaps_filled', 'Gaps in a take'),
    ('missing_target', '1 row of 38 had no grade and was'),
    ('no_better_than_baseline', 'logistic:C=0.02 is no better than the baseline under modulo:k=9: accuracy 0.5195, against 0.4416'),
    ('undefined_score', 'logistic:C=0.02 never predicts high under modulo:k=9'),
    ('undefined_score', 'modulo:k=9: 4 splits lack test rows'),
    ('undefined_score', 'modulo:k=9: AUC is defined in 7 of 9 splits');
