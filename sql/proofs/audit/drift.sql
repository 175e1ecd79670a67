-- Unshuffled folds get a note just when their means differ beyond chance.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_notes(code, fact) AS VALUES
    ('no_better_than_baseline', 'linear is no better than the baseline under kfold:k=11,shuffle=false: rmse 0.9364, against 0.9504'),
    ('no_better_than_baseline', 'linear is no better than the baseline under kfold:k=12,shuffle=false: rmse 0.9314, against 0.9487'),
    ('no_better_than_baseline', 'linear is no better than the baseline under kfold:k=13,shuffle=false: rmse 0.9273, against 0.942'),
    ('no_better_than_baseline', 'linear is no better than the baseline under kfold:k=15,shuffle=false: rmse 0.9226, against 0.9417'),
    ('no_better_than_baseline', 'linear is no better than the baseline under kfold:k=2,shuffle=false: rmse 1.238, against 1.226'),
    ('ordered_folds', 'kfold:k=11,shuffle=false: the folds follow the target: its mean runs from 0.05074 to 1.784'),
    ('ordered_folds', 'kfold:k=12,shuffle=false: the folds follow the target: its mean runs from -0.0783 to 1.784'),
    ('ordered_folds', 'kfold:k=2,shuffle=false: the folds follow the target: its mean runs from 0.2779 to 1.225');
