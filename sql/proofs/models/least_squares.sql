-- The mean, lines, polynomials and ridge match scikit-learn through gaps, categories and an unseen level.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=4', 'mean', [4, 37, 2.0850987785, 2.0850987785, 2.0850987785, 1.3742878867, 2.6089474193]),
    ('kfold:k=4', 'linear', [4, 37, 1.2630254898, 2.0850987785, 2.0850987785, 0.099069881, 1.7834382339]),
    ('kfold:k=4', 'cubic', [4, 37, 1.5562002584, 2.0850987785, 2.0850987785, 0.7694289203, 2.0619160082]),
    ('kfold:k=4', 'square', [4, 37, 1.9015373937, 2.0850987785, 2.0850987785, 0.3890358993, 2.6608908261]),
    ('kfold:k=4', 'ridge:alpha=3', [4, 37, 1.254818261, 2.0850987785, 2.0850987785, 0.6116999784, 1.6658213808]);

CREATE TABLE known_training(scheme, model, known) AS VALUES
    ('kfold:k=4', 'mean', [2.0470525805, 2.0470525805]),
    ('kfold:k=4', 'linear', [1.0523378748, 1.0523378748]),
    ('kfold:k=4', 'cubic', [1.1607497832, 1.1607497832]),
    ('kfold:k=4', 'square', [1.6623035277, 1.6623035277]),
    ('kfold:k=4', 'ridge:alpha=3', [1.0895521267, 1.0895521267]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=4', 'mean', '', [9.9305062509]),
    ('kfold:k=4', 'linear', '', [9.1925323483, -0.3881493589, 2.0099047611, -0.5547777395, 0.1655393486, -0.0480777223, -0.9063073144, 0.8670073536, -0.0781616655]),
    ('kfold:k=4', 'cubic', '', [11.9624484287, -4.6395426758, 1.4132914942, -0.1409011462, 2.0915520183, 1.8897031638, -0.8803599215]),
    ('kfold:k=4', 'square', '', [10.2387626601, -0.9038289013, -0.7107230478, 1.2301009989, 0.2498739239, -1.0556427251, 0.7738705963, -1.1982027939]),
    ('kfold:k=4', 'ridge:alpha=3', '', [9.0571701493, -0.2481271754, 1.6997567535, -0.5608778364, 0.1995659718, -0.0253034363, -0.6991431618, 0.5951447798, -0.0702641535]);

CREATE TABLE known_errors(scheme, model, known) AS VALUES
    ('kfold:k=4', 'mean', [37, 0.718094795, 187.9635829725]),
    ('kfold:k=4', 'linear', [37, -1.2737789897, 189.9554567572]),
    ('kfold:k=4', 'cubic', [37, -1.7171795475, 190.398857315]),
    ('kfold:k=4', 'square', [37, -1.7531088974, 190.4347866649]),
    ('kfold:k=4', 'ridge:alpha=3', [37, -0.632003279, 189.3136810464]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('gaps_filled', 'Gaps in a, c take'),
    ('missing_target', '1 row of 38 had no sales and was'),
    ('no_better_than_baseline', 'square is no better than the baseline under kfold:k=4: rmse 1.902, against 2.085'),
    ('unseen_level', 'kfold:k=4: 1 test row had a level of kind unseen in training (rare)');
