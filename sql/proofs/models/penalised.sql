-- Ridge, lasso and the elastic net match scikit-learn on weighted rows.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('kfold:k=3', 'ridge:alpha=8', [3, 37, 1.2637556276, 2.1494295647, 2.1494295647, 0, 1.8207382347]),
    ('kfold:k=3', 'lasso', [3, 37, 1.4764673188, 2.1494295647, 2.1494295647, 0.6972220678, 1.9681953346]),
    ('kfold:k=3', 'net', [3, 37, 1.2305209438, 2.1494295647, 2.1494295647, 0, 1.7870012632]),
    ('kfold:k=3', 'square', [3, 37, 2.3253707253, 2.1494295647, 2.1494295647, 0, 3.4359326108]),
    ('holdout:repeats=1', 'ridge:alpha=8', [1, 10, 1.5225210371, 2.0020479876, 2.0020479876, 1.1160838605, 1.8413303433]),
    ('holdout:repeats=1', 'lasso', [1, 10, 1.6087208197, 2.0020479876, 2.0020479876, 1.121656781, 1.9793563138]),
    ('holdout:repeats=1', 'net', [1, 10, 1.6486708903, 2.0020479876, 2.0020479876, 1.2665525382, 1.9575689202]),
    ('holdout:repeats=1', 'square', [1, 10, 2.0633941037, 2.0020479876, 2.0020479876, 1.4322324154, 2.5424202569]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('kfold:k=3', 'ridge:alpha=8', '', [9.2187747889, -0.2350232089, 1.5724888555, -0.6234308207, 0.2415910241, 0.1114726707, -0.7230997621, 0.4312243311, -0.0611882638]),
    ('kfold:k=3', 'lasso', '', [8.8981958976, -0.2207722664, 1.7613116409, -0.4956511923]),
    ('kfold:k=3', 'net', '', [9.4571621014, -0.3562988884, 1.8396370992, -0.641707724, 0.1542994705, 0.0344080734, -0.9618715958, 0.4310335674, 0]),
    ('kfold:k=3', 'square', '', [9.5526494383, -0.3122306397, 0.1109553203]),
    ('holdout:repeats=1', 'ridge:alpha=8', '', [8.5989837659, -0.1892869995, 1.8828139045, -0.7265663178, 0.2266441976, -0.201311347, -0.6164242302, 0.6434201779, -0.0523287983]),
    ('holdout:repeats=1', 'lasso', '', [8.4078622793, -0.1570201543, 1.9889881409, -0.7935590906]),
    ('holdout:repeats=1', 'net', '', [8.5598637126, -0.2817072538, 2.173106236, -0.7031562121, 0.0979609837, -0.2594541283, -0.6630097717, 0.8092364863, 0]),
    ('holdout:repeats=1', 'square', '', [10.5202898503, -1.0224212227, 0.2347622604]);

CREATE TABLE known_notes(code, fact) AS VALUES
    ('gaps_filled', 'Gaps in a, c take'),
    ('missing_target', '1 row of 38 had no sales and was'),
    ('no_better_than_baseline', 'square is no better than the baseline under holdout:repeats=1: rmse 2.063, against 2.002'),
    ('no_better_than_baseline', 'square is no better than the baseline under kfold:k=3: rmse 2.325, against 2.149'),
    ('unseen_level', 'kfold:k=3: 1 test row had a level of kind unseen in training (rare)');
