-- Leverages stay exact with weights, and with the scales that ridge learns again for each row left out.
-- Written by tests/proof_values, from scikit-learn, SciPy and plain Python loops.

CREATE TABLE known_sizes(scheme, role, known) AS VALUES
    ('loo', 'train', [8010, 15801060]),
    ('loo', 'test', [90, 238965]),
    ('again', 'train', [8010, 15801060]),
    ('again', 'test', [90, 238965]);

CREATE TABLE known_headline(scheme, model, known) AS VALUES
    ('loo', 'mean', [90, 90, 3.1526244192, 3.1526244192, 3.1526244192, 2.8098412191, 3.4616287756]),
    ('loo', 'linear', [90, 90, 1.2076426324, 3.1526244192, 3.1526244192, 1.0234010767, 1.3672789369]),
    ('loo', 'ridge:alpha=0.05', [90, 90, 1.2076209478, 3.1526244192, 3.1526244192, 1.0233733876, 1.3672613563]),
    ('again', 'mean', [90, 90, 3.1526244192, 3.1526244192, 3.1526244192, 2.8098412191, 3.4616287756]),
    ('again', 'linear', [90, 90, 1.2076426324, 3.1526244192, 3.1526244192, 1.0234010767, 1.3672789369]),
    ('again', 'ridge:alpha=0.05', [90, 90, 1.2076209478, 3.1526244192, 3.1526244192, 1.0233733876, 1.3672613563]);

CREATE TABLE known_fits(scheme, model, label, known) AS VALUES
    ('loo', 'mean', '', [5.420363385]),
    ('loo', 'linear', '', [-3.1226134135, 4.0151467612, 0.030584809]),
    ('loo', 'ridge:alpha=0.05', '', [-3.1204760399, 4.0131138969, 0.0316055243]),
    ('again', 'mean', '', [5.420363385]),
    ('again', 'linear', '', [-3.1226134135, 4.0151467612, 0.030584809]),
    ('again', 'ridge:alpha=0.05', '', [-3.1204760399, 4.0131138969, 0.0316055243]);

CREATE TABLE known_errors(scheme, model, known) AS VALUES
    ('loo', 'mean', [90, -7.5868848812, 241.3530389488]),
    ('loo', 'linear', [90, -1.311452247, 235.0776063146]),
    ('loo', 'ridge:alpha=0.05', [90, -1.3117637124, 235.07791778]),
    ('again', 'mean', [90, -7.5868848812, 241.3530389488]),
    ('again', 'linear', [90, -1.311452247, 235.0776063146]),
    ('again', 'ridge:alpha=0.05', [90, -1.3117637124, 235.07791778]);
