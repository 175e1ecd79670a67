-- Logistic regression matches scikit-learn on weighted rows, with and without a penalty.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=0.5', [3, 37, 0.8701299, 0.4545455, 0.4545455, 0.5566772, 1]),
    ('kfold:k=3', 'free', [3, 37, 0.8441558, 0.4545455, 0.4545455, 0.7162683, 0.9720434]),
    ('hold-out', 'logistic:C=0.5', [1, 15, 0.9411765, 0.4705882, 0.4705882, 0.8090639, 0.9837173]),
    ('hold-out', 'free', [1, 15, 0.8529412, 0.4705882, 0.4705882, 0.6987194, 0.9355056]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=0.5', [0.9350649, 0.9350649]),
    ('kfold:k=3', 'free', [0.8961039, 0.8961039]),
    ('hold-out', 'logistic:C=0.5', [0.9069767, 0.9069767]),
    ('hold-out', 'free', [0.9302326, 0.9302326]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'logistic:C=0.5', 'yes', [-2.3111267, 0.0511112, 2.138014, -0.5623577, -0.0292749, 0.3728258, -0.5003831, 0.2886855, -0.1318532]),
    ('kfold:k=3', 'free', 'yes', [-5.4597676, -0.8536755, 7.7563615]),
    ('hold-out', 'logistic:C=0.5', 'yes', [-1.8432717, -0.2383414, 2.3155127, -0.850279, -0.2453974, 0.0376654, -0.0778924, 0.2856244, 0]),
    ('hold-out', 'free', 'yes', [-3.2511488, -1.2707107, 6.0350277]);

CREATE TABLE known_errors(scheme, model, known) AS VALUES
    ('kfold:k=3', 'logistic:C=0.5', [37, 3.6756757, 9.2920559]),
    ('kfold:k=3', 'free', [37, 3.2702703, 9.977999]),
    ('hold-out', 'logistic:C=0.5', [15, 1, 8.6496656]),
    ('hold-out', 'free', [15, 1.7333333, 9.5567468]);
